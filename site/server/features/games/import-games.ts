import { isDeepStrictEqual } from "node:util";
import type { Club } from "#server/platform/club.ts";
import { choiceCell, dayCell, dollarsCell, integerCell, textCell, yesNoCell } from "#server/platform/csv/cells.ts";
import { BadValue, quoted } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table, type Values } from "#server/platform/csv/read-table.ts";
import { MAX_TICKET_PRICE_CENTS } from "#shared/contracts/tickets.ts";
import { sitePath } from "#shared/rules/site-path.ts";
import { MAX_TICKET_LENGTH } from "#shared/rules/ticket-code.ts";
import { catalogue, type Game, type NewGame, saveGames } from "./catalogue.ts";

const MAX_GAMES = 20_000;

export const gameNumberColumn = {
  names: ["game number", "game", "game id", "game code"],
  required: true,
  read: integerCell(0, 999_999_999),
} as const;

function pathCell(text: string): string {
  const path = sitePath(text);
  if (!path)
    throw new BadValue(`${quoted(text)} is not a path of the club's site. Pages load no pictures from other sites.`);
  return path;
}

const columns = {
  id: { ...gameNumberColumn, names: [...gameNumberColumn.names, "number", "id"] },
  name: { names: ["name", "game name", "title"], required: true, read: textCell(100) },
  spanishName: { names: ["name in Spanish", "Spanish name", "name es", "nombre"], read: textCell(100) },
  type: {
    names: ["type", "game type", "game type id", "kind"],
    read: choiceCell({
      instant: ["1", "scratch", "scratcher", "scratchers", "scratch-off"],
      fastPlay: ["5"],
      draw: ["2", "draw game"],
      quickDraw: ["7", "keno", "quick card"],
    }),
  },
  priceCents: {
    names: ["price", "ticket price", "retail price", "price usd"],
    read: dollarsCell(MAX_TICKET_PRICE_CENTS),
  },
  imageUrl: { names: ["image", "image url"], read: pathCell },
  takesEntries: { names: ["takes entries", "in club"], read: yesNoCell },
  startsOn: { names: ["start", "start date", "starts on", "first day", "play begin"], read: dayCell },
  endsOn: { names: ["end", "end date", "ends on", "last day"], read: dayCell },
  holdHours: { names: ["hold hours", "hold"], read: integerCell(0, 48) },
  ticketLength: { names: ["ticket length", "ticket number length"], read: integerCell(6, MAX_TICKET_LENGTH) },
  validationLength: { names: ["validation length", "validation number length"], read: integerCell(1, 20) },
} as const;

/** A column that the file lacks leaves a stored game's value alone. An empty cell resets it. */
function gameOf(
  { name, spanishName, type, takesEntries, holdHours, ...plain }: Values<typeof columns>,
  stored?: Game,
): NewGame {
  const es = spanishName === undefined ? stored?.name.es : spanishName;
  const game: NewGame = {
    ...stored,
    ...plain,
    name: es ? { en: name, es } : { en: name },
    type: type ?? stored?.type ?? "instant",
    takesEntries: takesEntries === undefined ? (stored?.takesEntries ?? true) : (takesEntries ?? true),
    holdHours: holdHours === undefined ? (stored?.holdHours ?? 0) : (holdHours ?? 0),
  };
  if (game.startsOn && game.endsOn && game.endsOn < game.startsOn) {
    throw new BadValue(`${game.endsOn} is before the start, ${game.startsOn}.`, "endsOn");
  }
  return game;
}

export async function importGames(club: Club, request: ImportRequest): Promise<ImportSummary> {
  catalogue.drop(club);
  const stored = (await catalogue.get(club)).games;
  const table = new Table(columns, request);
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

    const changed = [...read.values()]
      .map(({ game }) => game)
      .filter((game) => !isDeepStrictEqual(game, stored.get(game.id)));
    if (!request.show) await saveGames(club, changed);
    const updated = changed.filter((game) => stored.has(game.id)).length;
    return { added: changed.length - updated, updated, unchanged: read.size - changed.length };
  });
}
