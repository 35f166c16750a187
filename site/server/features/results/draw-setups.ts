import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { DrawSetup } from "#shared/contracts/results.ts";
import { catalogue, type Game } from "../games/index.ts";

/** A game that has draws. Until it is given rules, any numbers pass. */
export interface DrawGame extends DrawSetup {
  game: Game;
}

export const NO_SETUP: DrawSetup = { rules: [], schedule: [], layout: "multiple" };

export const drawSetups = defineCache("drawSetups", async (club) => {
  const rows = await club.db.selectFrom("drawSetups").select(["gameId", "rules", "schedule", "layout"]).execute();
  return new Map<number, DrawSetup>(rows.map(({ gameId, ...setup }) => [gameId, setup]));
});

/** Null if there is no such game, or it is of a type that has no draws. */
export async function findDrawGame(club: Club, gameId: number): Promise<DrawGame | null> {
  const [{ games }, setups] = await Promise.all([catalogue.get(club), drawSetups.get(club)]);
  const game = games.get(gameId);
  return game?.type === "draw" || game?.type === "quickDraw" ? { game, ...(setups.get(gameId) ?? NO_SETUP) } : null;
}

/** The game, if this caller may see its results. */
export async function visibleDrawGame(club: Club, gameId: number, caller: Caller | null): Promise<DrawGame> {
  const found = await findDrawGame(club, gameId);
  if (!found?.game.active) refuse("game.unavailable");
  const override = caller?.kind === "player" ? caller.flagOverrides.QUICKDRAW_V1 : undefined;
  if (found.game.type === "quickDraw" && !(override ?? club.settings.flags.QUICKDRAW_V1)) refuse("feature.off");
  return found;
}

/** Also locks the game's row until the transaction ends. A member that is left out keeps its stored value. */
export function writeDrawSetup(
  db: Db,
  gameId: number,
  { rules, schedule, layout }: Partial<DrawSetup>,
): Promise<DrawSetup & { revision: number }> {
  const oldestFirst = rules?.toSorted((first, second) => (first.from ?? "").localeCompare(second.from ?? ""));
  const row = { gameId, rules: JSON.stringify(oldestFirst), schedule: JSON.stringify(schedule), layout };
  return db
    .insertInto("drawSetups")
    .values(row)
    .onConflict((conflict) => conflict.column("gameId").doUpdateSet(row))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function saveDrawSetup(club: Club, gameId: number, changes: Partial<DrawSetup>): Promise<void> {
  await writeDrawSetup(club.db, gameId, changes);
  await drawSetups.changed(club);
}
