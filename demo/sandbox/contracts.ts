import { z } from "zod";
import type { CallContracts } from "#shared/contracts/call.ts";
import { instant, text } from "#shared/contracts/fields.ts";
import { MAX_BALL, MAX_BALLS } from "#shared/contracts/results.ts";
import { staffRole } from "#shared/contracts/staff.ts";
import { MAX_TICKET_PRICE_CENTS } from "#shared/contracts/tickets.ts";
import { DEFAULT_PARTNER_SCOPES, PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { MAX_WINNERS } from "#shared/rules/prizes.ts";
import { TICKET_KINDS } from "#shared/rules/ticket-code.ts";

const amount = z.int().min(0).max(1e12).default(0);
const kind = z.enum(TICKET_KINDS);
const scopes = z.array(z.enum(PARTNER_SCOPES));

export const sandboxCalls = {
  "POST /players": {
    summary: "Make active players, each with a sign-in",
    access: "anyone",
    body: z.object({
      count: z.int().min(1).max(5000).default(1),
      points: amount,
      tokens: amount,
      verified: z.boolean().default(false),
    }),
    status: 201,
    answer: z.object({
      items: z.array(z.object({ id: z.int(), email: z.string(), password: z.string(), token: z.string() })),
    }),
  },
  "POST /staff": {
    summary: "Make a member of staff, with a sign-in",
    access: "anyone",
    body: z.object({ role: staffRole.default("admin") }),
    status: 201,
    answer: z.object({
      id: z.int(),
      email: z.string(),
      password: z.string(),
      secret: z.string().describe("The authenticator's, in base 32."),
      recoveryCodes: z.array(z.string()),
      token: z.string(),
    }),
  },
  "POST /tickets": {
    summary: "Make valid tickets that nobody has entered",
    access: "anyone",
    body: z.object({
      count: z.int().min(1).max(50_000).default(1),
      kind: kind.default("scratch"),
      priceCents: z.int().min(0).max(MAX_TICKET_PRICE_CENTS).default(500),
    }),
    status: 201,
    answer: z.object({ items: z.array(z.object({ kind, code: z.string(), validationCode: z.string().optional() })) }),
  },
  "POST /partners": {
    summary: "Register a partner's origin",
    access: "anyone",
    body: z.object({ origin: z.string().max(300), scopes: scopes.default(DEFAULT_PARTNER_SCOPES) }),
    status: 201,
    answer: z.object({ origin: z.string(), scopes }),
  },
  "POST /games": {
    summary: "Make a draw game that has no results, and a key for its feed",
    access: "anyone",
    body: z
      .object({
        type: z.enum(["draw", "quickDraw"]),
        numbers: z.int().min(1).max(MAX_BALLS),
        max: z.int().min(1).max(MAX_BALL),
        bonusMax: z.int().min(1).max(MAX_BALL).nullish(),
      })
      .refine(({ numbers, max }) => numbers <= max, { path: ["max"], error: "Must be at least `numbers`" }),
    status: 201,
    answer: z.object({ id: z.int(), feedKey: z.string() }),
  },
  "POST /drawings": {
    summary: "Make a drawing with an entrant for each count, closed and drawn on the sandbox's beacon",
    access: "anyone",
    body: z.object({
      entries: z.array(z.int().min(1).max(2_000_000_000)).min(1).max(100_000),
      winners: z.int().min(1).max(MAX_WINNERS).default(1),
    }),
    maxBodyBytes: 2_000_000,
    status: 201,
    answer: z.object({ id: z.int() }),
  },
  "GET /mail": {
    summary: "The latest hundred messages that the demo would have sent, newest first",
    access: "anyone",
    query: z.object({ to: text(200).optional() }),
    answer: z.object({ items: z.array(z.object({ subject: z.string(), text: z.string() })) }),
  },
  "POST /rewards": {
    summary: "Make a reward that is priced in points, with no cap per player",
    access: "anyone",
    body: z.object({
      type: z.enum(["STANDARD", "COUPON"]),
      cost: z.int().min(1).max(1e9),
      stock: z.int().min(0).max(2e9),
    }),
    status: 201,
    answer: z.object({ id: z.int() }),
  },
  "POST /clock": {
    summary: "Move the club's calendar forward, and do what falls due",
    access: "anyone",
    body: z.object({ now: instant }),
    answer: z.object({ now: instant }),
  },
} as const satisfies CallContracts;
