import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { DrawingDetails } from "#shared/contracts/drawings.ts";
import { QUICKNET } from "#shared/drawings/beacon.ts";
import { selectOutcomes } from "./entered-drawings.ts";
import { pseudonymsOf } from "./pseudonyms.ts";
import { summaryOf } from "./summaries.ts";

const NOBODY = 0;

async function shownPicks(club: Club, id: number, picks: string[] | null): Promise<DrawingDetails["picks"]> {
  if (!picks) return [];
  const awards = await club.db.selectFrom("awards").selectAll().where("drawingId", "=", id).orderBy("pick").execute();
  return picks.map((pseudonym, pick) => {
    const award = awards[pick];
    if (!award) return { pseudonym, award: null, publicName: null };
    const { prizeName, valueCents, publicName } = award;
    // Whether a winner has claimed, or been paid, is their own business.
    const status = award.status === "expired" || award.status === "disqualified" ? award.status : "held";
    return { pseudonym, award: { prizeName, valueCents, status }, publicName };
  });
}

export async function drawingDetails(club: Club, id: number, playerId: number | null): Promise<DrawingDetails> {
  const viewer = playerId ?? NOBODY;
  const row = await selectOutcomes(club.db, viewer)
    .select(["rules", "rulesVersion", "schedule", "commitment", "entrantCount", "picks"])
    .select(sql<boolean>`exists (select from ineligible_players where player_id = ${viewer})`.as("isIneligible"))
    .where("drawings.id", "=", id)
    .executeTakeFirst();
  if (!row) refuse("promotion.unavailable");
  const { schedule, picks, myEntries, result, award, isIneligible, ...drawing } = summaryOf(row, club.now());
  const [pseudonym = null] = drawing.commitment && myEntries > 0 ? pseudonymsOf(club, id, [viewer]) : [];
  return {
    ...drawing,
    repeats: schedule.repeats,
    claimDays: club.settings.drawings.claimDays,
    isSandbox: drawing.commitment ? drawing.commitment.chain !== QUICKNET.hash : club.kind === "demo",
    picks: await shownPicks(club, id, picks),
    mine: playerId === null ? null : { myEntries, result, award, pseudonym, isIneligible },
  };
}
