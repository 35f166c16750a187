import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { awardStatus } from "./drawings.ts";
import { databaseInteger, idInPath, instant, listOf, localised, paging } from "./fields.ts";
import { MAX_PRIZE_CENTS } from "./games.ts";
import { address } from "./person.ts";

const won = z.object({
  drawingId: z.int(),
  name: localised.describe("The promotion's."),
  number: z.int(),
  prizeName: localised,
  valueCents: z.int(),
  awardedAt: instant,
  publicName: z.string().nullable().describe("First name, initial and city, where the winner has agreed to them."),
});

const myPrize = won.extend({
  id: z.int(),
  imageUrl: z.string().nullable(),
  status: awardStatus,
  claimBy: instant,
  address: address.nullable(),
  reason: z.string().nullable().describe("Why the winner was disqualified."),
});
export type MyPrize = z.output<typeof myPrize>;

const winner = won.extend({ pseudonym: z.string() });
export type Winner = z.output<typeof winner>;

const jackpotAlert = z.object({
  gameId: z.int(),
  name: localised,
  jackpotCents: z.int().nullable(),
  amountCents: z.int().nullable().describe("Null where the player wants no alert."),
});
export type JackpotAlert = z.output<typeof jackpotAlert>;

const params = z.object({ id: idInPath });

export const prizeCalls = {
  "GET /winners": {
    summary: "Who holds each prize, latest first",
    access: "anyone",
    pages: "everyOrigin",
    query: z.object(paging),
    answer: listOf(winner),
  },
  "GET /me/prizes": {
    summary: "The prizes that have fallen to the player in drawings, latest first",
    access: "player",
    query: z.object({ ...paging, status: awardStatus.optional() }),
    answer: listOf(myPrize),
  },
  "GET /me/prizes/{id}": {
    summary: "One of the player's prizes",
    access: "player",
    params,
    answer: myPrize,
    refusals: ["prize.unavailable"],
  },
  "POST /me/prizes/{id}/claim": {
    summary: "Claim a prize, and say where to send it",
    access: "player",
    params,
    body: z.object({ address, showName: z.boolean().default(false) }),
    status: 201,
    answer: myPrize,
    refusals: ["prize.unavailable", "prize.alreadyClaimed", "prize.passedOn", "identity.required"],
  },
  "DELETE /me/prizes/{id}/public-name": {
    summary: "Be shown by pseudonym again",
    access: "player",
    params,
    refusals: ["prize.unavailable"],
  },
  "GET /me/jackpot-alerts": {
    summary: "Each game with a jackpot, and the amount at which the player wants to hear of it",
    access: "player",
    answer: listOf(jackpotAlert),
  },
  "PUT /me/jackpot-alerts": {
    summary: "Replace the player's jackpot alerts",
    access: "player",
    body: z.object({
      alerts: z
        .array(z.object({ gameId: databaseInteger, amountCents: z.int().min(1).max(MAX_PRIZE_CENTS) }))
        .max(100)
        .refine((all) => new Set(all.map(({ gameId }) => gameId)).size === all.length, "Must not name a game twice"),
    }),
    answer: listOf(jackpotAlert),
    refusals: ["game.unavailable"],
  },
} as const satisfies CallContracts;
