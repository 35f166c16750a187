import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { publish } from "#server/platform/events.ts";
import type { NumberRules } from "#shared/rules/draw-numbers.ts";
import { drawSetups, writeDrawSetup } from "./draw-setups.ts";
import { KnownDraws } from "./known-draws.ts";
import type { NewResult, ResultRow } from "./tables.ts";

export const RESULTS_TOPIC = "results";
const ROWS_PER_STATEMENT = 2000;
/** What a later source may add to a stored draw that lacks it. */
const DETAILS = ["drawNumber", "drawnAt", "multiplier", "jackpotCents", "cashAmountCents", "gameUrl"] as const;

export interface ResultConflict {
  /** The result's index in the batch. */
  place: number;
  /** The same draw with other numbers. */
  other: NewResult;
  /** Its index, if it is earlier in the batch and not a stored one. */
  otherPlace: number | undefined;
}

export interface StoreSummary {
  added: number;
  /** Stored draws that gained a detail which they lacked. */
  updated: number;
  unchanged: number;
  /** If there are any, nothing was stored. */
  conflicts: ResultConflict[];
}

interface StoreOptions {
  /** Count, and store nothing. */
  dryRun?: boolean;
  /** Replaces the game's rules, together with the results or not at all. */
  rules?: NumberRules[];
}

type Draw = NewResult & { id?: number; place?: number };

function readCandidates(trx: Trx, gameId: number, results: NewResult[]): Promise<ResultRow[]> {
  const daysOf = (some: NewResult[]): string[] => [...new Set(some.map(({ date }) => date))];
  const numbers = results.flatMap(({ drawNumber }) => drawNumber ?? []);
  const bareDays = daysOf(results.filter(({ drawNumber }) => drawNumber === null));
  const ofGame = trx.selectFrom("results").selectAll().where("gameId", "=", gameId);
  return ofGame
    .where(sql<boolean>`draw_number = any(${numbers})`)
    .union(ofGame.where(sql<boolean>`date = any(${bareDays})`))
    .union(ofGame.where(sql<boolean>`draw_number is null and date = any(${daysOf(results)})`))
    .execute();
}

async function writeDraws(trx: Trx, gameId: number, draws: Draw[], lastRevision: number): Promise<void> {
  for (let start = 0; start < draws.length; start += ROWS_PER_STATEMENT) {
    const rows = draws
      .slice(start, start + ROWS_PER_STATEMENT)
      .map((draw, place) => ({ ...draw, revision: lastRevision + start + place + 1 }));
    await sql`
      with given as (
        select * from json_to_recordset(${JSON.stringify(rows)}) as given (
          id bigint, revision bigint, "drawNumber" integer, date date, "drawnAt" timestamptz, numbers smallint[],
          bonus smallint, multiplier float8, "jackpotCents" bigint, "cashAmountCents" bigint, "gameUrl" text)
      ), completed as (
        update results
        set (revision, draw_number, drawn_at, multiplier, jackpot_cents, cash_amount_cents, game_url) =
          (given.revision, "drawNumber", "drawnAt", given.multiplier, "jackpotCents", "cashAmountCents", "gameUrl")
        from given where results.id = given.id
      )
      insert into results (
        game_id, revision, draw_number, date, drawn_at, numbers, bonus, multiplier, jackpot_cents, cash_amount_cents, game_url)
      select ${gameId}, revision, "drawNumber", date, "drawnAt", numbers, bonus, multiplier, "jackpotCents", "cashAmountCents", "gameUrl"
      from given where id is null`.execute(trx);
  }
}

/** Tells every node's screens, once the transaction commits. */
export async function announceRevision(trx: Trx, gameId: number, revision: number): Promise<void> {
  await trx.updateTable("drawSetups").set({ revision }).where("gameId", "=", gameId).execute();
  await publish(trx, RESULTS_TOPIC, String(gameId));
}

/** Stores all of the results or none. The caller has checked them against the game's rules, with `whyNotStorable`. */
export async function storeResults(
  club: Club,
  gameId: number,
  results: NewResult[],
  { dryRun, rules }: StoreOptions = {},
): Promise<StoreSummary> {
  const summary = await club.transaction(async (trx) => {
    const setup = await writeDrawSetup(trx, gameId, {});
    const known = new KnownDraws<Draw>({ ...setup, rules: rules ?? setup.rules });
    for (const row of await readCandidates(trx, gameId, results)) known.add(row);

    const counts: StoreSummary = { added: 0, updated: 0, unchanged: 0, conflicts: [] };
    const changed = new Set<Draw>();
    for (const [place, result] of results.entries()) {
      const other = known.find(result);
      if (other && !known.agree(other, result)) {
        counts.conflicts.push({ place, other, otherPlace: other.place });
        continue;
      }
      const draw = other ?? { ...result, place };
      const gained = DETAILS.filter((name) => (draw[name] ?? null) === null && (result[name] ?? null) !== null);
      if (other && gained.length === 0) {
        counts.unchanged++;
        continue;
      }
      for (const name of gained) Object.assign(draw, { [name]: result[name] });
      known.add(draw);
      changed.add(draw);
      counts[other ? "updated" : "added"]++;
    }
    if (dryRun || counts.conflicts.length > 0) return counts;

    if (rules) await writeDrawSetup(trx, gameId, { rules });
    // Screens are sent only the last revisions of a large batch, so those must be its newest draws.
    const oldestFirst = [...changed].sort(
      (first, second) =>
        Date.parse(first.date) - Date.parse(second.date) || Number(first.drawnAt) - Number(second.drawnAt),
    );
    await writeDraws(trx, gameId, oldestFirst, setup.revision);
    if (changed.size > 0) await announceRevision(trx, gameId, setup.revision + changed.size);
    return counts;
  });
  if (rules) await drawSetups.changed(club);
  return summary;
}
