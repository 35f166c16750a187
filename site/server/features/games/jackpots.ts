import { sql } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { Jackpot } from "#shared/contracts/games.ts";
import { addDays, type ClubDay } from "#shared/rules/club-time.ts";
import type { Game } from "./catalogue.ts";

export type GameJackpot = Jackpot & { gameId: number };

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    jackpots: GameJackpot;
  }
}

const ROWS_A_STATEMENT = 1000;
/** Without draws, an amount that the feed has not renewed for this long is no longer called current. */
const STANDS_FOR_DAYS = 7;

/** The estimates that no later final amount has overtaken, by game, oldest first. */
export const openJackpots = defineCache("jackpots", async (club) => {
  const open = await club.db
    .selectFrom("jackpots")
    .selectAll()
    .where("status", "=", "open")
    .where("date", ">=", addDays(club.today(), -STANDS_FOR_DAYS))
    .where(sql<boolean>`not exists (
      select from jackpots later
      where later.game_id = jackpots.game_id and later.date > jackpots.date and later.status = 'payable')`)
    .orderBy("date")
    .execute();
  return Map.groupBy(open, (jackpot) => jackpot.gameId);
});

/** What can be won now. An estimate for a draw that has passed is never shown as the next. */
export function currentJackpot(game: Game, open: Jackpot[], today: ClubDay): Jackpot | undefined {
  if (game.type === "draw") return open.find(({ date }) => date >= today);
  return open.findLast(({ date }) => date <= today && date >= addDays(today, -STANDS_FOR_DAYS));
}

export function readJackpots(
  db: Db,
  gameId: number,
  query: Paging & { status?: Jackpot["status"]; from?: ClubDay; to?: ClubDay },
): Promise<{ items: Jackpot[]; total: number }> {
  let matching = db.selectFrom("jackpots").where("gameId", "=", gameId);
  if (query.status) matching = matching.where("status", "=", query.status);
  if (query.from) matching = matching.where("date", ">=", query.from);
  if (query.to) matching = matching.where("date", "<=", query.to);
  return newestPage(matching.select(["date", "status", "amountCents", "cashCents", "winners"]), ["date"], query);
}

/** Each replaces the game's jackpot for its date, unless it is an estimate that arrives after the final amount. */
export async function saveJackpots(club: Club, jackpots: GameJackpot[]): Promise<void> {
  await club.transaction(async (trx) => {
    for (let first = 0; first < jackpots.length; first += ROWS_A_STATEMENT) {
      await trx
        .insertInto("jackpots")
        .values(jackpots.slice(first, first + ROWS_A_STATEMENT))
        .onConflict((conflict) =>
          conflict
            .columns(["gameId", "date"])
            .doUpdateSet(({ ref }) => ({
              status: ref("excluded.status"),
              amountCents: ref("excluded.amountCents"),
              cashCents: ref("excluded.cashCents"),
              winners: ref("excluded.winners"),
            }))
            .where(sql<boolean>`jackpots.status = 'open' or excluded.status = 'payable'`),
        )
        .execute();
    }
  });
  await openJackpots.changed(club);
}
