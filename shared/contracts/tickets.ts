import { z } from "zod";
import { TICKET_KINDS } from "../rules/ticket-code.ts";
import { balances } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { databaseInteger, day, instant, localised, text } from "./fields.ts";
import { gameSummary } from "./games.ts";

export const MAX_TICKET_PRICE_CENTS = 100_000;
const FEED_BODY_BYTES = 4_000_000;

const kind = z.enum(TICKET_KINDS);
const numbers = {
  code: z.string().max(200).describe("As typed or scanned: spaces, dashes and letter case make no difference."),
  validationCode: z.string().max(200).nullish().describe("Scratch tickets only."),
};

const allowance = z.object({ leftToday: z.int(), leftThisMonth: z.int() });

const ticketEntry = z.object({
  points: z.int(),
  pendingUntil: instant.nullable().describe("When the points become spendable, if the game holds them."),
  bonus: localised.nullable().describe("The bonus campaign that raised the points."),
  game: gameSummary,
  entries: z.array(z.object({ promotionId: z.int(), drawingId: z.int(), promotionName: localised, count: z.int() })),
  revealIds: z.array(z.uuid()).describe("Games that its promotions gave it. `balances` includes their prizes."),
  collections: z
    .array(
      z.object({
        activityId: z.int(),
        title: localised,
        filled: z.int(),
        minBuckets: z.int(),
        points: z.int().nullable(),
      }),
    )
    .describe(
      "Progress in each collection that the ticket counts toward, with its points if this ticket completed it.",
    ),
  allowance,
  balances: balances.nullable().describe("Null for a partner without the balances scope."),
});
export type TicketEntry = z.output<typeof ticketEntry>;

const issuedTicket = z.object({
  game: databaseInteger,
  kind: kind.optional().describe("By default, the kind that the game's type has."),
  ...numbers,
  priceCents: z.int().min(0).max(MAX_TICKET_PRICE_CENTS),
  expiresOn: day.nullish().describe("The last day on which it can be entered."),
  set: z.object({ name: text(100).min(1), startsOn: day.nullish(), endsOn: day.nullish() }).nullish(),
});
export type IssuedTicket = z.output<typeof issuedTicket>;

export const ticketCalls = {
  "POST /ticket-entries": {
    summary: "Enter a ticket, which records the player's consent to the sentence beside the button",
    access: "player",
    pages: "tickets",
    idempotent: true,
    body: z.object({ kind, ...numbers }),
    status: 201,
    answer: ticketEntry,
    refusals: [
      "feature.off",
      "player.excluded",
      "ticket.malformed",
      "ticket.lockedOut",
      "ticket.monthlyLimit",
      "ticket.dailyLimit",
      "ticket.invalid",
      "ticket.cancelled",
      "ticket.duplicateSelf",
      "ticket.duplicateOther",
      "ticket.noGame",
      "ticket.gameEnded",
      "ticket.setEnded",
      "ticket.expired",
      "ticket.gameNotStarted",
      "ticket.setNotStarted",
    ],
  },
  "GET /me/ticket-allowance": {
    summary: "How many more tickets the player may enter",
    access: "player",
    pages: "tickets",
    passive: true,
    answer: allowance.extend({ lockedUntil: instant.nullable() }),
  },
  "POST /tickets": {
    summary: "Feed valid tickets: all of them or none, and safe to repeat",
    access: "key",
    maxBodyBytes: FEED_BODY_BYTES,
    body: z.object({ tickets: z.array(issuedTicket).max(10_000) }),
    status: 201,
    answer: z.object({ added: z.int(), unchanged: z.int() }),
    refusals: ["feed.invalid"],
  },
  "POST /ticket-cancellations": {
    summary: "Cancel tickets, and take back what they earned",
    access: "key",
    idempotent: true,
    maxBodyBytes: FEED_BODY_BYTES,
    body: z.object({ tickets: z.array(z.object({ kind, ...numbers })).max(1000) }),
    status: 201,
    answer: z.object({
      cancelled: z.int().describe("Tickets that were not cancelled before."),
      reversed: z.int().describe("Those that a player had entered."),
      unknown: z.array(z.int()).describe("Places in the list of tickets not yet fed. They will arrive cancelled."),
    }),
    refusals: ["feed.invalid"],
  },
} as const satisfies CallContracts;
