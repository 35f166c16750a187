import type { Selectable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import { hasScope, type PlayerCaller } from "#server/platform/http/caller.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { REVEAL_KINDS, type Reveal, type RevealKind } from "#shared/contracts/reveals.ts";
import type { PartnerScope } from "#shared/rules/partner-origin.ts";
import { readBalances } from "../ledger/index.ts";
import { refuseIfExcluded } from "../players/index.ts";
import { revealGame } from "./games.ts";

type Row = Selectable<Tables["reveals"]>;

/** Activities are on the club's site alone. */
const SCOPES: Partial<Record<RevealKind, PartnerScope>> = { ticket: "tickets", reward: "rewards", arcade: "arcade" };

async function describe(club: Club, { playerId, gameId, sourceKey, ...row }: Row): Promise<Reveal> {
  const game = await revealGame(club, gameId);
  return {
    ...game,
    ...row,
    createdAt: row.createdAt.toISOString(),
    finishedAt: row.finishedAt?.toISOString() ?? null,
    cancelledAt: row.cancelledAt?.toISOString() ?? null,
  };
}

async function findPlayable(club: Club, caller: PlayerCaller, id: string): Promise<Row> {
  refuseIfExcluded(club, caller);
  const row = await club.db
    .selectFrom("reveals")
    .selectAll()
    .where("playerId", "=", caller.playerId)
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row || row.cancelledAt) refuse("reveal.unavailable");
  const scope = SCOPES[row.kind];
  if (caller.partner && !(scope && hasScope(caller, scope))) refuse("partner.scopeMissing");
  return row;
}

export async function listReveals(
  club: Club,
  playerId: number,
  query: DayRange & Paging & { kinds?: RevealKind[] | undefined },
): Promise<{ items: Reveal[]; total: number }> {
  const matching = club.db
    .selectFrom("reveals")
    .selectAll()
    .where("playerId", "=", playerId)
    .where("kind", "in", query.kinds ?? REVEAL_KINDS)
    .where(withinDays("createdAt", query, club.settings.timeZone));
  const { items, total } = await newestPage(matching, ["createdAt", "id"], query);
  return { items: await Promise.all(items.map((row) => describe(club, row))), total };
}

export const revealRoutes = {
  "GET /me/reveals": ({ club, caller, query }) => listReveals(club, caller.playerId, query),
  "GET /me/reveals/{id}": async ({ club, caller, params }) => {
    const row = await findPlayable(club, caller, params.id);
    return describe(club, hasScope(caller, "balances") ? row : { ...row, balanceAfter: null });
  },
  async "POST /me/reveals/{id}/finish"({ club, caller, params }) {
    const { playerId, id } = await findPlayable(club, caller, params.id);
    await club.db
      .updateTable("reveals")
      .set({ finishedAt: club.now() })
      .where("playerId", "=", playerId)
      .where("id", "=", id)
      .where("finishedAt", "is", null)
      .execute();
    return { balances: hasScope(caller, "balances") ? await readBalances(club, playerId) : null };
  },
} satisfies Routes;
