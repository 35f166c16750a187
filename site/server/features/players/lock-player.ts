import type { Selectable } from "kysely";
import type { Tables, Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";

export type Player = Selectable<Tables["players"]>;

/** Every change to an account locks the player first, before keys, sign-ins and wallets. */
export function lockPlayer(trx: Trx, id: number): Promise<Player> {
  return trx.selectFrom("players").selectAll().where("id", "=", id).forNoKeyUpdate().executeTakeFirstOrThrow();
}

export function lockPlayerByEmail(trx: Trx, email: string): Promise<Player | undefined> {
  return trx.selectFrom("players").selectAll().where("email", "=", email).forNoKeyUpdate().executeTakeFirst();
}

/** For a player's own call, which may have been on its way when the account was closed. */
export async function lockActivePlayer(trx: Trx, id: number): Promise<Player> {
  const player = await lockPlayer(trx, id);
  return player.status === "active" ? player : refuse("auth.required");
}
