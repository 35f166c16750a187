import { randomUUID } from "node:crypto";
import { CompiledQuery } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { createPlayers } from "../players/index.ts";
import { identifySignIn, startSignIns } from "../sign-ins/index.ts";

const UNDO = new Error("The rehearsal is over.");

/** The club as one transaction sees it. Caches go by the club object, so this one has copies of its own. */
function stageIn(club: Club, trx: Trx): Club {
  const prepared = async <Row>(text: string, values: unknown[]): Promise<Row[]> =>
    (await trx.withoutPlugins().executeQuery<Row>(CompiledQuery.raw(text, values))).rows;
  return { ...club, db: trx, transaction: (work) => work(trx), prepared, events: { subscribe: () => {} } };
}

async function standIn(stage: Club, trx: Trx): Promise<PlayerCaller | null> {
  const ids = await createPlayers(stage, trx, [
    {
      email: `${randomUUID()}@preview.invalid`,
      status: "active",
      firstName: "Alex",
      lastName: "Preview",
      birthDate: "1980-02-29",
    },
  ]);
  const [token = ""] = await startSignIns(stage, trx, ids, false);
  return identifySignIn(stage, token, true);
}

/**
 * Runs real use cases and pages, with a new player to see them, in a transaction that is then rolled back.
 * So a preview is the site's own page, and nobody else sees any of it.
 */
export async function rehearse<Result>(
  club: Club,
  play: (stage: Club, player: PlayerCaller | null) => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined;
  await club
    .transaction(async (trx) => {
      const stage = stageIn(club, trx);
      result = await play(stage, await standIn(stage, trx));
      throw UNDO;
    })
    .catch((error: unknown) => (error === UNDO ? null : Promise.reject(error)));
  return result as Result;
}
