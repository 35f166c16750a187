import { z } from "zod";
import { isEmailAddress } from "../rules/email-address.ts";
import { FLAGS } from "../rules/flags.ts";
import type { CallContracts } from "./call.ts";
import { day, instant, language } from "./fields.ts";

export const email = z.string().max(200).refine(isEmailAddress, "Must be an email address");

export const balances = z.object({
  points: z.int(),
  tokens: z.int(),
  pendingPoints: z.int(),
  owedPoints: z.int(),
  owedTokens: z.int(),
  version: z.int().describe("Rises with every change, so that a late answer can be told from a newer one."),
});
export type Balances = z.output<typeof balances>;

const session = z.object({
  playerTag: z.string().describe("Tells players apart on one origin without saying who they are."),
  endsInSeconds: z.int(),
  remembered: z.boolean(),
  flags: z.array(z.enum(FLAGS)),
  balances: balances.nullable().describe("Null for a partner without the balances scope."),
});
export type Session = z.output<typeof session>;

const me = z.object({
  id: z.int(),
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  birthDate: day,
  language,
  verified: z.boolean(),
  registeredAt: instant,
});
export type Me = z.output<typeof me>;

export const accountCalls = {
  "POST /session": {
    summary: "Sign in, and receive the cookie",
    access: "anyone",
    body: z.object({ email, password: z.string().min(1).max(1024), rememberMe: z.boolean().default(false) }),
    answer: session,
    refusals: [
      "signIn.invalid",
      "signIn.locked",
      "signIn.notActivated",
      "signIn.held",
      "signIn.deactivated",
      "signIn.suspended",
    ],
  },
  "GET /session": {
    summary: "The state of this sign-in, without keeping it awake",
    access: "player",
    pages: "everyPartner",
    passive: true,
    answer: session,
  },
  "POST /session/activity": {
    summary: "Keep this sign-in from going idle",
    access: "player",
    answer: session,
  },
  "DELETE /session": {
    summary: "Sign out, which also ends the partner tokens issued from this sign-in",
    duringOutage: true,
    access: "anyone",
    status: 204,
  },
  "GET /me": { summary: "The signed-in player", access: "player", answer: me },
  "GET /me/balances": { summary: "Points and tokens", access: "player", pages: "balances", answer: balances },
} as const satisfies CallContracts;
