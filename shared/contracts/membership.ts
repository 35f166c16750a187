import { z } from "zod";
import { PARTNER_SCOPES } from "../rules/partner-origin.ts";
import { EXCLUSION_YEARS, MAX_BREAK_DAYS } from "../rules/time-away.ts";
import { email } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { day, instant, listOf, localised, paging, text } from "./fields.ts";
import { KEY_REFUSALS, mailedKey, PASSWORD_REFUSALS } from "./joining.ts";
import { mailCategory } from "./mail-settings.ts";
import { address, gender, password, person } from "./person.ts";

const profile = z.object({
  firstName: z.string(),
  lastName: z.string(),
  birthDate: day,
  phone: z.string().nullable(),
  gender,
  homeAddress: address.nullable(),
  verified: z.boolean(),
});
export type Profile = z.output<typeof profile>;

const preferences = z.object({
  categories: z.array(mailCategory),
  topics: z.array(z.string()).describe("The keys that are on."),
});
const timeAway = z.object({ excludedUntil: instant.nullable() });
const documents = listOf(
  z.object({
    subject: z.enum(["terms", "privacy"]),
    versionInForce: z.string().nullable(),
    accepted: z.object({ version: z.string().nullable(), at: instant }).nullable(),
  }),
);

/** Wrong passwords count toward a lock of this sign-in's own. */
const CONFIRMING = ["password.wrong", "signIn.locked"] as const;

export const membershipCalls = {
  "GET /me/profile": { summary: "The player's profile", access: "player", answer: profile },
  "PUT /me/profile": {
    summary: "Save the profile. A new name, birth date or address clears identity verification",
    access: "player",
    body: z.object({ ...person, homeAddress: address }),
    answer: profile,
    refusals: ["person.tooYoung"],
  },
  "GET /me/preferences": { summary: "The tree of mail topics", access: "player", answer: preferences },
  "PUT /me/preferences": {
    summary: "Choose mail topics. Any that is left out is turned off",
    access: "player",
    body: z.object({ topics: z.array(z.string().max(40)).max(620) }),
    answer: preferences,
  },
  "POST /me/password-checks": {
    summary: "Whether this is the current password",
    access: "player",
    body: z.object({ currentPassword: password }),
    status: 204,
    refusals: CONFIRMING,
  },
  "POST /me/password": {
    summary: "Change the password, which ends every other sign-in",
    access: "player",
    body: z.object({ currentPassword: password, password }),
    status: 204,
    refusals: [...CONFIRMING, "password.samePassword", ...PASSWORD_REFUSALS],
  },
  "POST /me/email": {
    summary: "Ask for a new email address. The answer is the same whether or not it is in use",
    access: "player",
    body: z.object({ email, currentPassword: password }),
    status: 202,
    refusals: [...CONFIRMING, "email.same", "mail.off"],
  },
  "POST /me/email/confirmation": {
    summary: "Take up the new address with the key that was mailed to it",
    access: "player",
    body: z.object({ key: mailedKey }),
    status: 204,
    refusals: [...KEY_REFUSALS, "key.otherAccount"],
  },
  "GET /me/sign-ins": {
    summary: "Where the player is signed in, this sign-in first",
    access: "player",
    query: z.object(paging),
    answer: listOf(
      z.object({
        id: z.int(),
        browser: z.string().nullable(),
        system: z.string().nullable(),
        startedAt: instant,
        activeAt: instant,
        isCurrent: z.boolean(),
      }),
    ),
  },
  "DELETE /me/sign-ins": { summary: "End every sign-in but this one", access: "player", status: 204 },
  "DELETE /me/sign-ins/{id}": {
    summary: "End one sign-in",
    access: "player",
    params: z.object({ id: z.coerce.number<number | string>().int() }),
    status: 204,
  },
  "GET /me/partners": {
    summary: "The partners that the player has allowed",
    access: "player",
    query: z.object(paging),
    answer: listOf(
      z.object({ origin: z.string(), name: z.string(), scopes: z.array(z.enum(PARTNER_SCOPES)), allowedAt: instant }),
    ),
  },
  "DELETE /me/partners": {
    summary: "Sign out of a partner, which must then ask again",
    access: "player",
    query: z.object({ origin: text(300) }),
    status: 204,
  },
  "GET /me/invites": {
    summary: "The player's invite code, and what it has brought",
    access: "player",
    answer: z.object({
      code: z.string(),
      link: z.string(),
      inviterPoints: z.int(),
      friendPoints: z.int(),
      perMonth: z.int(),
      leftThisMonth: z.int(),
      friendsJoined: z.int(),
      pointsEarned: z.int(),
      instructions: localised.nullable(),
    }),
  },
  "GET /me/consents": { summary: "The terms in force, and the versions accepted", access: "player", answer: documents },
  "POST /me/consents": {
    summary: "Accept the version of a document that is in force",
    access: "player",
    body: z.object({ subject: z.enum(["terms", "privacy"]), version: text(30) }),
    status: 204,
    refusals: ["consent.outdated"],
  },
  "POST /me/deactivation": {
    summary: "Close the account until the player asks for it back",
    access: "player",
    status: 204,
    refusals: ["mail.off"],
  },
  "GET /me/exclusion": { summary: "The end of any break or self-exclusion", access: "player", answer: timeAway },
  "POST /me/exclusion": {
    summary: "Take a break, or self-exclude. It can be lengthened, and never shortened",
    access: "player",
    body: z.union(
      [
        z.strictObject({ days: z.int().min(1).max(MAX_BREAK_DAYS) }),
        z.strictObject({ years: z.literal(EXCLUSION_YEARS) }),
      ],
      `Send either days, from 1 to ${MAX_BREAK_DAYS}, or years, one of ${EXCLUSION_YEARS.join(", ")}`,
    ),
    status: 201,
    answer: timeAway,
  },
  "GET /me/data": {
    summary: "Everything that the club holds about the player",
    access: "player",
    answer: z.record(z.string(), z.unknown()),
  },
  "POST /me/erasure": {
    summary: "Close the account for good, forfeit its balances, and erase the person",
    access: "player",
    body: z.object({ currentPassword: password }),
    status: 204,
    refusals: CONFIRMING,
  },
} as const satisfies CallContracts;
