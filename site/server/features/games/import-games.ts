import { isDeepStrictEqual } from "node:util";
import type { Club } from "#server/platform/club.ts";
import { BadValue, Faults } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table, type Values } from "#server/platform/csv/read-table.ts";
import type { Localised } from "#shared/i18n/language.ts";
import { catalogue, type Game, type NewGame, saveGames } from "./catalogue.ts";
import { gameColumns } from "./game-columns.ts";
import { strandsTickets } from "./strands-tickets.ts";

const MAX_GAMES = 20_000;

/** What an empty cell resets a value to, where that is not null. */
const DEFAULTS = { takesEntries: true, active: true, featured: false, holdHours: 0, topPrizeType: "static" };

type Cell = string | null | undefined;

function inBothLanguages(column: string, en: Cell, es: Cell, stored?: Localised | null): Localised | null {
  const english = en === undefined ? stored?.en : en;
  const spanish = es === undefined ? stored?.es : es;
  if (english) return spanish ? { en: english, es: spanish } : { en: english };
  if (es) throw new BadValue("has Spanish text, and the game has none in English to go with it.", column);
  return null;
}

function tagsOf(en: string[] | null | undefined, es: string[] | null | undefined, stored: Localised[]): Localised[] {
  const english = en === undefined ? stored.map((tag) => tag.en) : (en ?? []);
  if (es && es.length !== english.length) {
    throw new BadValue(`has ${es.length} tags, and there are ${english.length} in English.`, "spanishTags");
  }
  return english.map((tag, place) => {
    const spanish = es === undefined ? stored.find((each) => each.en === tag)?.es : es?.[place];
    return spanish ? { en: tag, es: spanish } : { en: tag };
  });
}

function checkGame({ id, replaces, startsOn, endsOn, salesStartOn, salesEndOn }: NewGame): void {
  const ranges = { endsOn: [startsOn, endsOn], salesEndOn: [salesStartOn, salesEndOn] };
  for (const [column, [first, last]] of Object.entries(ranges)) {
    if (first && last && last < first) throw new BadValue(`${last} is before the start, ${first}.`, column);
  }
  if (replaces === id) throw new BadValue("a game cannot replace itself.", "replaces");
}

/** A column that the file lacks leaves a stored game's value alone. An empty cell resets it. */
function gameOf(values: Values<typeof gameColumns>, stored?: Game): NewGame {
  const { name, spanishName, description, spanishDescription, howToPlay, spanishHowToPlay, ...rest } = values;
  const { tags, spanishTags, type, ...plain } = rest;
  const given = Object.entries(plain).map(([key, value]) => [key, value ?? Object(DEFAULTS)[key] ?? null]);
  const game: NewGame = {
    ...stored,
    ...Object.fromEntries(given),
    type: type ?? stored?.type ?? "instant",
    name: inBothLanguages("spanishName", name, spanishName, stored?.name),
    description: inBothLanguages("spanishDescription", description, spanishDescription, stored?.description),
    howToPlay: inBothLanguages("spanishHowToPlay", howToPlay, spanishHowToPlay, stored?.howToPlay),
    tags: tagsOf(tags, spanishTags, stored?.tags ?? []),
  };
  checkGame(game);
  return game;
}

export async function importGames(club: Club, request: ImportRequest): Promise<ImportSummary> {
  catalogue.drop(club);
  const stored = (await catalogue.get(club)).games;
  const table = new Table(gameColumns, request);
  const read = new Map<number, { game: NewGame; line: number }>();

  const batches = table.read((values, line) => {
    const game = gameOf(values, stored.get(values.id));
    const earlier = read.get(game.id);
    if (earlier && !isDeepStrictEqual(earlier.game, game)) {
      throw new BadValue(`game ${game.id} is also on line ${earlier.line}, with other values.`, "id");
    }
    if (read.size >= MAX_GAMES) throw new BadValue(`a file may hold at most ${MAX_GAMES} games.`);
    read.set(game.id, earlier ?? { game, line });
    return values;
  });

  return table.import(async () => {
    for await (const rows of batches) await request.show?.(rows);

    const faults = new Faults();
    for (const { game, line } of read.values()) {
      const before = stored.get(game.id);
      if (before && (await strandsTickets(club.db, before, game))) {
        faults.add({ line, cause: "this type or these lengths would leave the game's tickets impossible to enter." });
      }
    }
    faults.throwIfAny();

    const changed = [...read.values()]
      .map(({ game }) => game)
      .filter((game) => !isDeepStrictEqual(game, stored.get(game.id)));
    if (!request.show) await saveGames(club, changed);
    const updated = changed.filter((game) => stored.has(game.id)).length;
    return { added: changed.length - updated, updated, unchanged: read.size - changed.length };
  });
}
