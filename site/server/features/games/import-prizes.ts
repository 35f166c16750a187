import { isDeepStrictEqual } from "node:util";
import type { Club } from "#server/platform/club.ts";
import { integerCell, textCell } from "#server/platform/csv/cells.ts";
import { BadValue } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table, type Values } from "#server/platform/csv/read-table.ts";
import type { Prize } from "#shared/contracts/games.ts";
import { catalogue, type Game, saveGames } from "./catalogue.ts";
import { gameNumberColumn, knownGame, oddsCell, prizeCell } from "./game-columns.ts";

const MAX_PRIZES_OF_A_GAME = 500;
const NO_FIGURES = { odds: null, total: null, remaining: null };
const countCell = integerCell(0, 2_000_000_000);

export const prizeColumns = {
  game: gameNumberColumn,
  amountCents: { names: ["amount", "prize", "prize amount", "prize level"], read: prizeCell },
  label: { names: ["label", "match", "description"], read: textCell(100) },
  spanishLabel: { names: ["label in Spanish", "Spanish label", "label es"], read: textCell(100) },
  odds: { names: ["odds", "odds 1 in", "approximate odds"], read: oddsCell },
  total: { names: ["total", "total prizes", "prizes at start"], read: countCell },
  remaining: { names: ["remaining", "prizes remaining", "unclaimed", "unpaid", "prizes left"], read: countCell },
} as const;

const isSamePrize = (first: Prize, second: Pick<Prize, "amountCents" | "label">): boolean =>
  first.amountCents === second.amountCents && first.label?.en === second.label?.en;

/** A column that the file lacks keeps its stored value, so that a daily file need only say what remains. */
function prizeOf(values: Values<typeof prizeColumns>, game: Game): Prize {
  const { game: _, amountCents = null, label: en, spanishLabel, ...figures } = values;
  if (amountCents === null && !en) throw new BadValue("is empty, and the prize has no label.", "amountCents");
  const stored = game.prizes.find((prize) => isSamePrize(prize, { amountCents, label: en ? { en } : null }));
  const es = spanishLabel === undefined ? stored?.label?.es : spanishLabel;
  const label = en ? { en, ...(es && { es }) } : null;
  const prize = { ...(stored ?? NO_FIGURES), ...figures, amountCents, label } as Prize;
  if (prize.remaining !== null && prize.total !== null && prize.remaining > prize.total) {
    throw new BadValue(`${prize.remaining} is more than the total, ${prize.total}.`, "remaining");
  }
  return prize;
}

/** The file's rows become the whole prize table of each game that it names, in the file's order. */
export async function importPrizes(club: Club, request: ImportRequest): Promise<ImportSummary> {
  catalogue.drop(club);
  const { games } = await catalogue.get(club);
  const table = new Table(prizeColumns, request);
  const read = new Map<Game, Prize[]>();

  const batches = table.read((values) => {
    const game = knownGame(games, values.game);
    const [prize, prizes] = [prizeOf(values, game), read.get(game) ?? []];
    const earlier = prizes.find((each) => isSamePrize(each, prize));
    if (earlier && !isDeepStrictEqual(earlier, prize)) {
      throw new BadValue("the game has this prize on an earlier line. Give each a label of its own.", "amountCents");
    }
    if (!earlier && prizes.push(prize) > MAX_PRIZES_OF_A_GAME) {
      throw new BadValue(`a game may have at most ${MAX_PRIZES_OF_A_GAME} prizes.`);
    }
    read.set(game, prizes);
    return values;
  });

  return table.import(async () => {
    for await (const rows of batches) await request.show?.(rows);
    const counts = { added: 0, updated: 0, unchanged: 0, notes: [] as string[] };
    for (const [game, prizes] of read) {
      for (const prize of prizes) {
        const stored = game.prizes.find((each) => isSamePrize(each, prize));
        counts[stored ? (isDeepStrictEqual(stored, prize) ? "unchanged" : "updated") : "added"]++;
      }
      const gone = game.prizes.filter((stored) => !prizes.some((prize) => isSamePrize(stored, prize))).length;
      if (gone > 0)
        counts.notes.push(`Game ${game.id} loses ${gone} of its stored prizes, which the file does not list.`);
    }
    const changed = [...read].map(([{ id, type, name }, prizes]) => ({ id, type, name, prizes }));
    if (!request.show) await saveGames(club, changed);
    return counts;
  });
}
