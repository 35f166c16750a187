import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { addDays, clubInstant } from "#shared/rules/club-time.ts";
import { nextClaimStep } from "#shared/rules/prize-claims.ts";
import { prizesAt } from "#shared/rules/prizes.ts";
import { mailPlayers } from "../mail/index.ts";
import { announce } from "../webhooks/index.ts";
import { type AwardNews, awardLetter } from "./letters.ts";
import { selectSummaries } from "./summaries.ts";
import type { Award } from "./tables.ts";

export async function tellWinner(club: Club, trx: Trx, news: AwardNews, award: Award): Promise<void> {
  const drawing = await selectSummaries(trx).where("drawings.id", "=", award.drawingId).executeTakeFirstOrThrow();
  await mailPlayers(club, trx, [award.playerId], ({ language }) => awardLetter(club, news, award, drawing, language));
}

/** Why a pick cannot win, if so. Their row is held, so that an erasure comes wholly before the award or after it. */
async function whyBarred(trx: Trx, playerId: number): Promise<string | null> {
  const player = await trx
    .selectFrom("players")
    .select(["status", sql<string | null>`(select reason from ineligible_players where player_id = id)`.as("reason")])
    .where("id", "=", playerId)
    .forShare()
    .executeTakeFirst();
  return !player || player.status === "erased" ? "The account was erased." : player.reason;
}

/**
 * Offers each of these prizes to the drawing's next pick. One that falls to a pick who cannot win is recorded, and
 * goes on to an alternate. The caller holds the drawing's row.
 */
export async function awardPrizes(club: Club, trx: Trx, drawingId: number, places: number[]): Promise<void> {
  const drawing = await selectSummaries(trx)
    .select(["pickedPlayerIds", sql<number>`(select count(*) from awards where drawing_id = drawings.id)`.as("used")])
    .where("drawings.id", "=", drawingId)
    .executeTakeFirstOrThrow();
  const prizes = prizesAt(drawing, drawing.entryCount).flatMap((prize) =>
    Array.from({ length: prize.count }, () => prize),
  );
  const now = club.now();
  // To the end of the last day.
  const claimBy = clubInstant(
    addDays(club.today(), club.settings.drawings.claimDays + 1),
    "00:00",
    club.settings.timeZone,
  );

  const waiting = [...places];
  for (const [offset, place] of waiting.entries()) {
    const pick = drawing.used + offset;
    const [playerId, prize] = [Number(drawing.pickedPlayerIds?.[pick]), prizes[place]];
    if (!playerId || !prize) return;
    const reason = await whyBarred(trx, playerId);
    const award = await trx
      .insertInto("awards")
      .values({
        ...{ drawingId, place, pick, playerId, awardedAt: now, claimBy },
        ...{ prizeName: prize.name, valueCents: prize.valueCents },
        ...(reason === null
          ? { status: "unclaimed", dueAt: nextClaimStep(claimBy, now) }
          : { status: "disqualified", endedAt: now, reason }),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const data = {
      playerId,
      prizeId: award.id,
      drawingId,
      valueCents: award.valueCents,
      claimBy: claimBy.toISOString(),
    };
    if (reason === null) await announce(club, trx, { type: "prize.won", data });
    else waiting.push(place);
    await tellWinner(club, trx, reason === null ? "won" : "disqualified", award);
  }
}

/** Changes an award in a transaction. Its drawing is held too, so that two prizes never pass to one alternate. */
export function withAward<Result>(
  club: Club,
  id: number,
  work: (trx: Trx, award: Award) => Promise<Result>,
): Promise<Result> {
  return club.transaction(async (trx) => {
    const award = trx.selectFrom("awards").where("id", "=", id);
    await trx
      .selectFrom("drawings")
      .select("id")
      .where("id", "=", award.select("drawingId"))
      .forNoKeyUpdate()
      .execute();
    return work(trx, (await award.selectAll().executeTakeFirst()) ?? refuse("prize.unavailable"));
  });
}

/** Takes the prize from its winner, and offers it to the next alternate if one is left. */
export async function passOn(
  club: Club,
  trx: Trx,
  award: Award,
  ending: { status: "expired" } | { status: "disqualified"; endedBy: string; reason: string },
): Promise<void> {
  const changes = { ...ending, endedAt: club.now(), dueAt: null, address: null, publicName: null };
  await trx.updateTable("awards").set(changes).where("id", "=", award.id).execute();
  await tellWinner(club, trx, ending.status, { ...award, ...changes });
  await awardPrizes(club, trx, award.drawingId, [award.place]);
}

/** Reminds the winners who have not claimed, and passes on the prizes whose time has run out. */
export async function chaseClaims(club: Club): Promise<void> {
  const now = club.now();
  const due = await club.db
    .selectFrom("awards")
    .select("id")
    .where("dueAt", "<=", now)
    .orderBy("dueAt")
    .orderBy("place")
    .execute();
  for (const { id } of due) {
    await withAward(club, id, async (trx, award) => {
      if (!award.dueAt || award.dueAt > now) return;
      if (award.claimBy <= now) return passOn(club, trx, award, { status: "expired" });
      const dueAt = nextClaimStep(award.claimBy, now);
      await trx.updateTable("awards").set({ dueAt }).where("id", "=", id).execute();
      await tellWinner(club, trx, "reminder", award);
    });
  }
}
