import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { type Idempotency, onceFor } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Player } from "../players/index.ts";

/** Changes a player whom staff have named by id, in a transaction that holds their row. */
export function withPlayer<Result>(
  club: Club,
  id: number,
  work: (trx: Trx, player: Player) => Promise<Result>,
  idempotency: Idempotency | null = null,
): Promise<Result> {
  return onceFor(club, idempotency, async (trx) => {
    const player = await trx.selectFrom("players").selectAll().where("id", "=", id).forNoKeyUpdate().executeTakeFirst();
    if (!player) refuse("request.notFound");
    if (player.status === "erased") refuse("desk.erased");
    return work(trx, player);
  });
}
