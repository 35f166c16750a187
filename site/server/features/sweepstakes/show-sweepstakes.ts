import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { type Caller, hasScope, type PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Sweepstakes, SweepstakesCard } from "#shared/contracts/sweepstakes.ts";
import { entriesOf, selectSummaries, summaryOf } from "../drawings/index.ts";
import { excludedUntilDay } from "../players/index.ts";
import { ownStatus, showReward } from "../rewards/index.ts";
import { offeredSweepstakes, openDrawingOf, type StoredSweepstakes } from "./catalogue.ts";

const NOBODY = 0;

/** Any partner's page may list sweepstakes, but only one with the scope learns the player's part in them. */
function viewerOf(caller: Caller | null): PlayerCaller | null {
  return caller?.kind === "player" && hasScope(caller, "arcade") ? caller : null;
}

type Standing = Pick<Sweepstakes, "prizes" | "hasFreeEntry"> & { card: SweepstakesCard };

/** Each with its open drawing, or else with the prizes of its last. */
async function standingsOf(club: Club, all: StoredSweepstakes[], playerId = NOBODY): Promise<Standing[]> {
  const open = await Promise.all(all.map((each) => openDrawingOf(club, each)));
  const idlePromotionIds = all.flatMap(({ benefit }, place) => (open[place] ? [] : benefit.promotionId));
  const rows = await selectSummaries(club.db)
    .select(["schedule", entriesOf(playerId).as("myEntries")])
    .select(
      sql<boolean>`exists (select from free_entries where player_id = ${playerId} and drawing_id = drawings.id)`.as(
        "hasFreeEntry",
      ),
    )
    .where(
      sql<boolean>`drawings.id = any (${open.flatMap((drawing) => drawing?.drawingId ?? [])}::integer[] || array(
        select (select id from drawings where promotion_id = idle order by number desc limit 1)
        from unnest(${idlePromotionIds}::integer[]) as idle))`,
    )
    .execute();

  return all.flatMap(({ id, title, summary, imageUrl, cost, featured, benefit }, place) => {
    const openId = open[place]?.drawingId;
    const row = rows.find((each) => (openId ? each.drawingId === openId : each.promotionId === benefit.promotionId));
    if (!row) return [];
    const { drawingId, entriesCloseAt, drawDate, winnerAnnouncement, entryCount, prizes } = summaryOf(row, club.now());
    const card: SweepstakesCard = {
      ...{ id, title, summary, imageUrl, cost, featured },
      repeats: row.schedule.repeats,
      topPrizeCents: prizes[0]?.valueCents ?? 0,
      drawing: openId ? { drawingId, entriesCloseAt, drawDate, winnerAnnouncement, entryCount } : null,
      myEntries: (openId && row.myEntries) || 0,
    };
    return { card, prizes, hasFreeEntry: Boolean(openId) && row.hasFreeEntry };
  });
}

export async function listSweepstakes(club: Club, caller: Caller | null): Promise<SweepstakesCard[]> {
  const listed = (await offeredSweepstakes(club, caller)).filter((each) => ownStatus(each, club.now()) !== "ENDED");
  const closeOf = ({ drawing }: SweepstakesCard): number => (drawing ? Date.parse(drawing.entriesCloseAt) : 0);
  return (await standingsOf(club, listed, viewerOf(caller)?.playerId))
    .map(({ card }) => card)
    .sort(
      (first, second) =>
        Number(!first.drawing) - Number(!second.drawing) ||
        Number(second.featured) - Number(first.featured) ||
        closeOf(first) - closeOf(second) ||
        first.id - second.id,
    );
}

export async function showSweepstakes(club: Club, caller: Caller | null, id: number): Promise<Sweepstakes> {
  const found = (await offeredSweepstakes(club, caller)).find((each) => each.id === id) ?? refuse("reward.unavailable");
  const viewer = viewerOf(caller);
  const { promotionId } = found.benefit;
  const [[standing], { frequencyCap, spendableToday, remaining }, terms] = await Promise.all([
    standingsOf(club, [found], viewer?.playerId),
    showReward(club, viewer, id),
    club.db
      .selectFrom("promotions")
      .select(["rules", "rulesVersion"])
      .where("id", "=", promotionId)
      .executeTakeFirstOrThrow(),
  ]);
  const { card, ...rest } = standing ?? refuse("reward.unavailable");
  const { tokensPerDay } = club.settings.rewards;
  const excludedUntil = viewer && excludedUntilDay(club, viewer);
  return {
    ...card,
    ...rest,
    ...terms,
    promotionId,
    excludedUntil,
    frequencyCap,
    spendableToday,
    remaining,
    tokensPerDay,
  };
}
