import { isDeepStrictEqual } from "node:util";
import type { ColumnType, Generated, Selectable } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import { type NewRevealGame, newRevealGame } from "#shared/contracts/reveals.ts";
import type { Localised } from "#shared/i18n/language.ts";
import type { Currency } from "#shared/rules/holdings.ts";
import type { Payout } from "#shared/rules/pay-table.ts";

interface RevealGameTable {
  id: Generated<number>;
  name: Localised;
  frameUrl: string;
  currency: Currency;
  /** Written as text, since the driver would send an array as one of PostgreSQL's. */
  payTable: ColumnType<Payout[], string, never>;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    revealGames: RevealGameTable;
    promotionReveals: { promotionId: number; gameId: number };
  }
}

export type RevealGame = Selectable<RevealGameTable>;

const stored = defineCache("reveal games", async (club) => {
  const links = await club.db.selectFrom("promotionReveals").selectAll().execute();
  const games = await club.db.selectFrom("revealGames").selectAll().execute();
  return {
    games: new Map(games.map((game) => [game.id, game])),
    gameIdsByPromotion: new Map(links.map(({ promotionId, gameId }) => [promotionId, gameId])),
  };
});

/** Not for use inside a transaction. */
export async function revealGame(club: Club, id: number): Promise<RevealGame> {
  // Another node may have added it a moment ago.
  if (!(await stored.get(club)).games.has(id)) stored.drop(club);
  const game = (await stored.get(club)).games.get(id);
  if (!game) throw new Error(`There is no reveal game ${id}.`);
  return game;
}

/** The games that these promotions give to each of their tickets. */
export async function promotionGames(club: Club, promotionIds: number[]): Promise<RevealGame[]> {
  const { games, gameIdsByPromotion } = await stored.get(club);
  return promotionIds.flatMap((id) => games.get(gameIdsByPromotion.get(id) ?? 0) ?? []);
}

export async function addRevealGame(club: Club, described: NewRevealGame): Promise<number> {
  const game = newRevealGame.parse(described);
  const { id } = await club.db
    .insertInto("revealGames")
    .values({ ...game, payTable: JSON.stringify(game.payTable) })
    .returning("id")
    .executeTakeFirstOrThrow();
  await stored.changed(club);
  return id;
}

export async function renameRevealGame(club: Club, id: number, name: Localised): Promise<void> {
  await club.db.updateTable("revealGames").set({ name }).where("id", "=", id).execute();
  await stored.changed(club);
}

/** The game that is just so, added if there is none. Two nodes may each add it, which does no harm. */
export async function revealGameLike(club: Club, wanted: Omit<RevealGame, "id">): Promise<RevealGame> {
  const { games } = await stored.get(club);
  const known = games.values().find(({ id, ...game }) => isDeepStrictEqual(game, wanted));
  return known ?? { ...wanted, id: await addRevealGame(club, wanted) };
}

/** Null stops the promotion from giving reveals. */
export async function setPromotionReveal(club: Club, promotionId: number, gameId: number | null): Promise<void> {
  await club.transaction(async (trx) => {
    await trx.deleteFrom("promotionReveals").where("promotionId", "=", promotionId).execute();
    if (gameId) await trx.insertInto("promotionReveals").values({ promotionId, gameId }).execute();
  });
  await stored.changed(club);
}
