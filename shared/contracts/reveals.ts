import { z } from "zod";
import { balances } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { commaListOf, day, instant, link, listOf, localised, paging, wording } from "./fields.ts";

export const REVEAL_KINDS = ["ticket", "reward", "activity", "arcade"] as const;
export type RevealKind = (typeof REVEAL_KINDS)[number];

export const SCRATCH_FRAME = "/game-frames/scratch";
/** The scratch game has a symbol for each. */
const MAX_SCRATCH_PRIZES = 6;

export const currency = z.enum(["points", "tokens"]);
export const payTable = z.array(z.object({ amount: z.int().min(0).max(1e9), weight: z.int().min(1).max(1e9) }));

/** A game as staff describe it. */
export const newRevealGame = z
  .object({
    name: wording(80),
    frameUrl: link.default(SCRATCH_FRAME),
    currency: currency.default("points"),
    payTable: payTable.min(1).max(100),
  })
  .refine(({ payTable }) => new Set(payTable.map(({ amount }) => amount)).size === payTable.length, {
    path: ["payTable"],
    error: "Each amount may appear once",
  })
  .refine(
    ({ frameUrl, payTable }) =>
      frameUrl !== SCRATCH_FRAME || payTable.filter(({ amount }) => amount > 0).length <= MAX_SCRATCH_PRIZES,
    { path: ["payTable"], error: `The scratch game shows at most ${MAX_SCRATCH_PRIZES} prizes` },
  );
export type NewRevealGame = z.input<typeof newRevealGame>;

const reveal = z.object({
  id: z.uuid(),
  kind: z.enum(REVEAL_KINDS).describe("What gave it."),
  name: localised,
  frameUrl: z.string(),
  currency,
  prize: z.int().describe("Paid when the reveal was made. The game only shows it."),
  wager: z.int().nullable(),
  payTable: payTable.describe("With a wager, its amounts are multiples of it."),
  seed: z.int(),
  balanceAfter: z.int().nullable().describe("With the prize paid. Null for a partner without the balances scope."),
  createdAt: instant,
  finishedAt: instant.nullable().describe("When the player first saw it through."),
  cancelledAt: instant.nullable().describe("When it was taken back, with its ticket."),
});
export type Reveal = z.output<typeof reveal>;

const params = z.object({ id: z.uuid() });

export const revealCalls = {
  "GET /me/reveals": {
    summary: "The player's digital reveals, newest first",
    access: "player",
    query: z.object({
      ...paging,
      from: day.optional(),
      to: day.optional(),
      kinds: commaListOf(REVEAL_KINDS).optional().describe("A comma list. By default, all."),
    }),
    answer: listOf(reveal),
  },
  "GET /me/reveals/{id}": {
    summary: "One reveal, to play, resume or replay. A partner needs the scope of what gave it",
    access: "player",
    pages: "everyPartner",
    params,
    answer: reveal,
    refusals: ["player.excluded", "reveal.unavailable"],
  },
  "POST /me/reveals/{id}/finish": {
    summary: "Note that the player has seen the result. It moves no value, and is safe to repeat",
    access: "player",
    pages: "everyPartner",
    params,
    answer: z.object({ balances: balances.nullable() }),
    refusals: ["player.excluded", "reveal.unavailable"],
  },
} as const satisfies CallContracts;
