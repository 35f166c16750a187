import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { DESK } from "./desk-fields.ts";
import { day, instant, listOf, localised, text } from "./fields.ts";

const id = z.string().regex(/^[0-9a-f]{32}$/);

const foundTicket = z.object({
  id: id.describe("A keyed hash, from which the number cannot be worked out."),
  gameId: z.int(),
  gameName: localised,
  priceCents: z.int(),
  expiresOn: day.nullable(),
  wrongGuesses: z.int(),
  blockedUntil: instant.nullable(),
  cancelledAt: instant.nullable(),
  playerId: z.int().nullable().describe("Who entered it."),
  enteredAt: instant.nullable(),
  points: z.int().nullable(),
});
export type FoundTicket = z.output<typeof foundTicket>;

export const deskTicketCalls = {
  "POST /staff/tickets/search": {
    summary: "Find a ticket by its number, which is sent in the body so that no address or log holds it",
    ...DESK,
    audit: { action: "view", subject: "ticket" },
    body: z.object({
      code: text(200).trim().min(1),
      validationCode: text(200).optional().describe("Only for games with an inserted character. It is not checked."),
    }),
    answer: listOf(foundTicket),
  },
  "POST /staff/tickets/{id}/unlock": {
    summary: "Lift the lock that wrong validation numbers put on a ticket",
    ...DESK,
    audit: { action: "unlock", subject: "ticket" },
    params: z.object({ id }),
    answer: foundTicket,
  },
  "POST /staff/tickets/{id}/cancel": {
    summary: "Cancel a ticket for good, and reverse what it earned",
    ...DESK,
    audit: { action: "cancel", subject: "ticket", keep: ["cause"] },
    params: z.object({ id }),
    body: z.object({ cause: z.enum(["stolen", "voided", "misprinted", "other"]) }),
    answer: foundTicket,
  },
} as const satisfies CallContracts;
