import { choiceCell, dayCell, dollarsCell, integerCell, textCell, yesNoCell } from "#server/platform/csv/cells.ts";
import { BadValue, quoted } from "#server/platform/csv/faults.ts";
import { MAX_PRIZE_CENTS } from "#shared/contracts/games.ts";
import { MAX_TICKET_PRICE_CENTS } from "#shared/contracts/tickets.ts";
import { isLink, sitePath } from "#shared/rules/site-path.ts";
import { MAX_TICKET_LENGTH } from "#shared/rules/ticket-code.ts";
import type { Game } from "./catalogue.ts";

const MAX_TAGS = 20;

export const gameNumberColumn = {
  names: ["game number", "game", "game id", "game code"],
  required: true,
  read: integerCell(0, 999_999_999),
} as const;

/** For a file whose rows belong to games that the club already has. */
export function knownGame(games: Map<number, Game>, id: number): Game {
  const game = games.get(id);
  if (!game) throw new BadValue(`the club has no game ${id}. Import it with \`import games\` first.`, "game");
  return game;
}

function pathCell(text: string): string {
  const path = sitePath(text);
  if (!path)
    throw new BadValue(`${quoted(text)} is not a path of the club's site. Pages load no pictures from other sites.`);
  return path;
}

function linkCell(text: string): string {
  if (!isLink(text)) throw new BadValue(`${quoted(text)} is not an http(s) address or a path of the club's site.`);
  return textCell(500)(text);
}

function tagsCell(text: string): string[] {
  const tags = text.split(/[,;|\n]/).map((tag) => textCell(40)(tag.trim()));
  if (tags.length > MAX_TAGS) throw new BadValue(`has ${tags.length} tags, and at most ${MAX_TAGS} fit.`);
  return [...new Set(tags.filter(Boolean))];
}

/** `1 in 3.45`, `1:3.45` or `3.45`. Odds are written with the digits of an amount, so they are read as one. */
export function oddsCell(text: string): number {
  try {
    const odds = dollarsCell(MAX_PRIZE_CENTS * 100)(text.replace(/^1\s*(in|en|de|:)\s*/i, "")) / 100;
    if (odds >= 1) return odds;
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
  }
  throw new BadValue(`${quoted(text)} is not odds such as 1 in 3.45, with at most two decimals.`);
}

export const prizeCell = dollarsCell(MAX_PRIZE_CENTS);
const markdownCell = (text: string): string => textCell(10_000)(text.replace(/\r\n?/g, "\n"));

export const gameColumns = {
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
  description: { names: ["description"], read: markdownCell },
  spanishDescription: {
    names: ["description in Spanish", "Spanish description", "description es"],
    read: markdownCell,
  },
  howToPlay: { names: ["how to play", "instructions"], read: markdownCell },
  spanishHowToPlay: { names: ["how to play in Spanish", "Spanish how to play", "how to play es"], read: markdownCell },
  tags: { names: ["tags"], read: tagsCell },
  spanishTags: { names: ["tags in Spanish", "Spanish tags", "tags es"], read: tagsCell },
  topPrizeCents: { names: ["top prize", "top prize amount"], read: prizeCell },
  topPrizeType: { names: ["top prize type"], read: choiceCell({ static: ["fixed"], progressive: ["jackpot"] }) },
  overallOdds: { names: ["overall odds", "odds"], read: oddsCell },
  imageUrl: { names: ["image", "image url"], read: pathCell },
  mobileImageUrl: { names: ["mobile image", "mobile image url"], read: pathCell },
  externalUrl: { names: ["external link", "external url"], read: linkCell },
  featured: { names: ["featured"], read: yesNoCell },
  active: { names: ["active", "is active", "published"], read: yesNoCell },
  replaces: { names: ["replaces", "replaces game"], read: gameNumberColumn.read },
  resultsMonths: { names: ["months of results", "results months"], read: integerCell(1, 1200) },
  salesStartOn: { names: ["sales start", "on sale", "launch date", "play begin"], read: dayCell },
  salesEndOn: { names: ["sales end", "last day to buy", "play end"], read: dayCell },
  takesEntries: { names: ["takes entries", "in club"], read: yesNoCell },
  startsOn: { names: ["start", "start date", "starts on", "first day", "entry start"], read: dayCell },
  endsOn: { names: ["end", "end date", "ends on", "last day", "entry end"], read: dayCell },
  holdHours: { names: ["hold hours", "hold"], read: integerCell(0, 48) },
  ticketLength: { names: ["ticket length", "ticket number length"], read: integerCell(6, MAX_TICKET_LENGTH) },
  validationLength: { names: ["validation length", "validation number length"], read: integerCell(1, 20) },
} as const;
