import { createHash } from "node:crypto";
import { ReadableStream } from "node:stream/web";
import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { FilePart } from "#shared/drawings/pick-holders.ts";
import { pseudonymsOf } from "./pseudonyms.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    drawingFiles: { drawingId: number; part: number; entryCount: number; lines: string };
  }
}

/** Bounds how long the embedded database keeps other requests waiting. */
const LINES_A_PART = 2000;

export interface Entrants {
  playerIds: number[];
  counts: number[];
}

/** The next entrants in order of id, each with their entries summed. */
export async function entrantsAfter(db: Db, drawingId: number, playerId: number, most: number): Promise<Entrants> {
  const { rows } = await sql<Partial<Entrants>>`
    select json_agg(player_id order by player_id) as player_ids, json_agg(count order by player_id) as counts from (
      select player_id, sum(count) as count from drawing_entries
      where drawing_id = ${drawingId} and player_id > ${playerId} group by player_id order by player_id limit ${most}
    ) entrants`.execute(db);
  return { playerIds: rows[0]?.playerIds ?? [], counts: rows[0]?.counts ?? [] };
}

/** Entrants at 17 bytes each, off the heap. `firstBytes` are their pseudonyms'. */
interface Packed {
  playerIds: Float64Array;
  counts: Float64Array;
  firstBytes: Uint8Array;
}

async function packEntrants(club: Club, drawingId: number): Promise<Packed[]> {
  const batches: Packed[] = [];
  function pack({ playerIds, counts }: Entrants): void {
    const firstBytes = pseudonymsOf(club, drawingId, playerIds).map((each) => Number.parseInt(each.slice(0, 2), 16));
    batches.push({
      playerIds: new Float64Array(playerIds),
      counts: new Float64Array(counts),
      firstBytes: new Uint8Array(firstBytes),
    });
  }

  let entrants = await entrantsAfter(club.db, drawingId, 0, LINES_A_PART);
  while (entrants.playerIds.length > 0) {
    const next = entrantsAfter(club.db, drawingId, entrants.playerIds.at(-1) ?? 0, LINES_A_PART);
    // The database sums the next batch while this one is worked on.
    [entrants] = await Promise.all([next, nextTurn().then(pack.bind(null, entrants))]);
  }
  return batches;
}

/** The entrants whose pseudonyms begin with this byte: few enough to sort at once. */
function entrantsUnder(byte: number, batches: Packed[]): Entrants {
  const found: Entrants = { playerIds: [], counts: [] };
  for (const { playerIds, counts, firstBytes } of batches) {
    for (let place = firstBytes.indexOf(byte); place >= 0; place = firstBytes.indexOf(byte, place + 1)) {
      found.playerIds.push(playerIds[place] as number);
      found.counts.push(counts[place] as number);
    }
  }
  return found;
}

/**
 * Stores a closed drawing's file, in order of pseudonym, so that a line's place says nothing of its player.
 * The entries cannot change, so every attempt, on any node, makes the same parts: one that follows a crash,
 * or runs beside another, only fills in what is missing.
 */
export async function writeEntriesFile(
  club: Club,
  drawingId: number,
): Promise<{ entriesHash: string; entryCount: number; entrantCount: number }> {
  const hash = createHash("sha256");
  const totals = { entryCount: 0, entrantCount: 0 };

  async function store(some: string[]): Promise<void> {
    const [part, lines] = [totals.entrantCount / LINES_A_PART, some.join("")];
    const entryCount = some.reduce((sum, line) => sum + Number(line.slice(line.indexOf(",") + 1)), 0);
    hash.update(lines);
    totals.entryCount += entryCount;
    totals.entrantCount += some.length;
    await club.db
      .insertInto("drawingFiles")
      .values({ drawingId, part, entryCount, lines })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  const batches = await packEntrants(club, drawingId);
  let unstored: string[] = [];
  for (let byte = 0; byte < 256; byte++) {
    const { playerIds, counts } = entrantsUnder(byte, batches);
    if (playerIds.length === 0) continue;
    const lines = pseudonymsOf(club, drawingId, playerIds).map((pseudonym, place) => `${pseudonym},${counts[place]}\n`);
    unstored = unstored.concat(lines.sort());
    while (unstored.length >= LINES_A_PART) await store(unstored.splice(0, LINES_A_PART));
  }
  if (unstored.length > 0) await store(unstored);
  return { entriesHash: hash.digest("hex"), ...totals };
}

export async function fileParts(db: Db, drawingId: number): Promise<FilePart[]> {
  const file = db.selectFrom("drawingFiles").where("drawingId", "=", drawingId);
  return (await file.select(["part", "entryCount"]).orderBy("part").execute()).map(({ part, entryCount }) => ({
    entryCount,
    read: async () => (await file.select("lines").where("part", "=", part).executeTakeFirstOrThrow()).lines,
  }));
}

/** Read a part at a time, as the caller takes it. */
export async function entriesDownload(club: Club, drawingId: number): Promise<Response> {
  const parts = await fileParts(club.db, drawingId);
  async function* chunks(): AsyncGenerator<Buffer> {
    for (const { read } of parts) yield Buffer.from(await read());
  }
  return new Response(ReadableStream.from(chunks()) as BodyInit, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="drawing-${drawingId}-entries.csv"`,
      "cache-control": "no-cache",
    },
  });
}
