import { z } from "zod";
import { GAME_STATUSES } from "../rules/game-status.ts";
import { GAME_TYPES } from "../rules/game-types.ts";
import { TOP_PRIZE_BANDS } from "../rules/top-prize-bands.ts";
import type { CallContracts } from "./call.ts";
import { day, idInPath, language, listOf, localised, paging, text } from "./fields.ts";

/** A hundred billion dollars. */
export const MAX_PRIZE_CENTS = 10 ** 13;
export const MAX_WINNERS = 100_000_000;
export const MAX_SEARCH_LENGTH = 100;

export const gameSummary = z.object({
  id: z.int().describe("The lottery's game number."),
  name: localised,
  type: z.enum(GAME_TYPES),
  priceCents: z.int().nullable(),
  imageUrl: z.string().nullable(),
});
export type GameSummary = z.output<typeof gameSummary>;

export const listedGame = gameSummary.extend({
  description: localised.nullable().describe("Markdown."),
  mobileImageUrl: z.string().nullable().describe("For screens under 650 px wide."),
  externalUrl: z.string().nullable().describe("Where its card leads, in place of the club's own page."),
  statuses: z.array(z.enum(GAME_STATUSES)).describe("The most telling first."),
  salesStartOn: day.nullable(),
  salesEndOn: day.nullable(),
  takesEntries: z.boolean().describe("Whether its tickets can be entered today."),
  topPrizeCents: z.int().nullable().describe("Of a progressive game, the current jackpot where one is known."),
  topPrizeType: z.enum(["static", "progressive"]),
  jackpot: z
    .object({ date: day, cashCents: z.int().nullable() })
    .nullable()
    .describe("Null where the top prize is not a current jackpot."),
  tags: z.array(localised),
});
export type ListedGame = z.output<typeof listedGame>;

const prize = z.object({
  label: localised.nullable().describe("What wins it, or what it is where it is not money."),
  amountCents: z.int().nullable(),
  odds: z.number().nullable().describe("One in this many."),
  total: z.int().nullable(),
  remaining: z.int().nullable(),
});
export type Prize = z.output<typeof prize>;

const gameDetails = listedGame.extend({
  howToPlay: localised.nullable().describe("Markdown."),
  overallOdds: z.number().nullable().describe("One ticket in this many wins a prize."),
  prizes: z.array(prize),
  lastEntryOn: day.nullable(),
  resultsFrom: day.nullable().describe("Results and jackpots before this day are not shown."),
  replacedBy: gameSummary.nullable(),
});
export type GameDetails = z.output<typeof gameDetails>;

const prizeCents = z.int().min(0).max(MAX_PRIZE_CENTS);
const jackpotStatus = z.enum(["open", "payable"]);
export const jackpot = z.object({
  date: day.describe(
    "The day of the draw. For a game without draws, the day on which it stood at this amount or was won.",
  ),
  status: jackpotStatus.describe("`open` is an estimate, still to be won. `payable` is final."),
  amountCents: prizeCents,
  cashCents: prizeCents.nullable().default(null).describe("Its value when taken as one payment."),
  winners: z.int().min(0).max(MAX_WINNERS).nullable().default(null),
});
export type Jackpot = z.output<typeof jackpot>;

/** Values parted by commas, of which a game must match one. */
function anyOf<Value>(value: z.ZodType<Value, string>): z.ZodOptional<z.ZodType<Value[], string>> {
  return text(2000)
    .transform((list) => list.split(",").filter(Boolean))
    .pipe(z.array(value))
    .optional();
}

const gameFilters = z.object({
  type: anyOf(z.enum(GAME_TYPES)).describe(`Any of ${GAME_TYPES.join(",")}.`),
  status: anyOf(z.enum(GAME_STATUSES)).describe(`Any of ${GAME_STATUSES.join(",")}. Left out, \`active\`: on sale.`),
  price: anyOf(z.string().regex(/^\d+$/).transform(Number)).describe("Any of these ticket prices, in cents."),
  topPrize: anyOf(z.enum(TOP_PRIZE_BANDS)).describe(`Any of ${TOP_PRIZE_BANDS.join(",")}.`),
  tag: anyOf(z.string()).describe("Any of these tags, in English."),
  q: text(MAX_SEARCH_LENGTH).optional().describe("Words of a name or a tag, or a game number."),
  featured: z.stringbool().optional().describe("Only the featured game, or all but that one."),
});
export type GameFilters = z.output<typeof gameFilters>;

export const GAME_ORDERS = ["newest", "topPrize", "price", "name"] as const;
export type GameOrder = (typeof GAME_ORDERS)[number];

const filterChoices = z.object({
  types: z.array(z.enum(GAME_TYPES)),
  pricesCents: z.array(z.int()),
  topPrizes: z.array(z.enum(TOP_PRIZE_BANDS)),
  tags: z.array(localised),
  tagTypes: z
    .array(z.object({ name: localised, tags: z.array(z.string()) }))
    .describe("Headings, each with its tags' English names."),
});
export type FilterChoices = z.output<typeof filterChoices>;

const open = { access: "anyone", pages: "everyOrigin" } as const;
const ofGame = { params: z.object({ id: idInPath }), refusals: ["game.unavailable"] } as const;

export const gameCalls = {
  "GET /games": {
    summary: "The catalogue. Ended games come last",
    ...open,
    query: gameFilters.extend({
      sort: z.enum(GAME_ORDERS).default("newest"),
      lang: language.optional().describe("Whose names to sort by."),
      ...paging,
    }),
    answer: listOf(listedGame),
  },
  "GET /game-filters": {
    summary: "The values that the catalogue's games have, to filter by",
    ...open,
    query: gameFilters.pick({ type: true }),
    answer: filterChoices,
  },
  "GET /games/{id}": { summary: "A game, with its prizes and odds", ...open, ...ofGame, answer: gameDetails },
  "GET /games/{id}/related": {
    summary: "Games on sale that share its type or a tag, the most alike first",
    ...open,
    ...ofGame,
    query: z.object(paging),
    answer: listOf(listedGame),
  },
  "GET /games/{id}/jackpots": {
    summary: "A game's jackpots, newest first",
    ...open,
    ...ofGame,
    query: z.object({ status: jackpotStatus.optional(), from: day.optional(), to: day.optional(), ...paging }),
    answer: listOf(jackpot),
  },
  "POST /games/{id}/jackpots": {
    summary: "Set a game's jackpot for a date. An estimate never replaces a final amount",
    access: "key",
    openToGameKeys: true,
    ...ofGame,
    body: jackpot,
    status: 204,
  },
} as const satisfies CallContracts;
