import { z } from "zod";
import { ARCADE_WAGERS } from "../rules/arcade/game.ts";
import { balances } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { day, instant, listOf, localised, paging } from "./fields.ts";

const arcadeGame = z.object({
  id: z.string(),
  name: z.string().describe("In the language of `Accept-Language`."),
  names: localised,
  summary: localised,
  howToPlay: localised,
  imageUrl: z.string(),
  frameUrl: z.string(),
  wagers: z.array(z.int()),
  payTable: z
    .array(z.object({ multiplier: z.int(), weight: z.int() }))
    .describe("An outcome's chance is its share of the weights. A losing one has the multiplier 0."),
});
export type ListedArcadeGame = z.output<typeof arcadeGame>;

const standing = z.object({
  today: day,
  nextBonusAt: instant.nullable().describe("Null while today's bonus waits to be claimed."),
  excludedUntil: day.nullable(),
  unfinished: z
    .object({ revealId: z.uuid(), gameId: z.string(), wager: z.int() })
    .nullable()
    .describe("The latest play that was paid for and not seen through."),
});

const lounge = z.object({
  dailyBonusTokens: z.int().describe("0 where the club gives none."),
  conversion: z.object({ points: z.int(), tokens: z.int() }).describe("Points convert in multiples of this step."),
  reminderMinutes: z.int(),
  entryTokensPerDay: z.int().describe("The most that a player may spend on sweepstakes entries in a day."),
  mine: standing.nullable().describe("Null for a guest, and for a partner without the arcade scope."),
});
export type Lounge = z.output<typeof lounge>;

const newBalances = balances.nullable().describe("Null for a partner without the balances scope.");
const tokensAdded = z.object({ tokens: z.int(), balances: newBalances });
const outcome = z.object({ prize: z.int(), seed: z.int().describe("Lays the board out.") });

const flag = "SWEEPSTAKES_V1";
const movesTokens = { access: "player", flag, idempotent: true, status: 201 } as const;
const play = {
  pages: "arcade",
  params: z.object({ id: z.string().max(100) }),
  body: z.object({ wager: z.literal(ARCADE_WAGERS, `Must be one of ${ARCADE_WAGERS.join(", ")}`) }),
} as const;

export const loungeCalls = {
  "GET /lounge": {
    summary: "The Lucky Lounge's terms, and how the caller stands there",
    access: "anyone",
    pages: "everyPartner",
    flag,
    passive: true,
    answer: lounge,
  },
  "GET /arcade/games": {
    summary: "The arcade's games, with their wagers and pay tables",
    access: "anyone",
    pages: "arcade",
    flag,
    query: z.object(paging),
    answer: listOf(arcadeGame),
  },
  "POST /arcade/games/{id}/plays": {
    summary: "Place a wager. The outcome is drawn and paid at once, and the game only reveals it",
    ...movesTokens,
    ...play,
    answer: outcome.extend({ revealId: z.uuid(), balances: newBalances }),
    refusals: ["player.excluded", "game.unavailable", "location.required", "balance.insufficient"],
  },
  "POST /arcade/games/{id}/fun-plays": {
    summary: "Draw an outcome with the same odds. Nothing is spent, won or stored",
    access: "anyone",
    flag,
    ...play,
    answer: outcome,
    refusals: ["auth.required", "player.excluded", "game.unavailable"],
  },
  "POST /daily-bonus": {
    summary: "Claim the free tokens of this club day",
    ...movesTokens,
    pages: "arcade",
    body: z.object({}),
    answer: tokensAdded,
    refusals: ["player.excluded", "bonus.alreadyClaimed"],
  },
  "POST /token-conversions": {
    summary: "Turn points into tokens. It cannot be undone",
    ...movesTokens,
    pages: "store",
    body: z.object({ points: z.int().min(1) }),
    answer: tokensAdded,
    refusals: ["player.excluded", "conversion.notWholeSteps", "balance.insufficient"],
  },
} as const satisfies CallContracts;
