import { z } from "zod";
import { email } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { captcha } from "./captcha.ts";
import { day, language, listOf, text } from "./fields.ts";
import { address, password, person } from "./person.ts";

export const mailedKey = z.string().max(200);
const places = listOf(z.object({ code: z.string(), name: z.string() }));

const accountRules = z.object({
  canMail: z.boolean().describe("Where false, registration and every mailed link are off."),
  today: day,
  minimumAge: z.int(),
  maxPasswordLength: z.int(),
  canRemember: z.boolean().describe("Where false, `rememberMe` is ignored."),
  canSkipDetails: z.boolean().describe("Where false, a registration needs `phone` and `gender`."),
});
export type AccountRules = z.output<typeof accountRules>;

const registration = z.object({
  email,
  password,
  ...person,
  homeAddress: address.nullable().default(null),
  inviteCode: text(30).trim().default(""),
  acceptsTerms: z.literal(true),
  sendUpdates: z.boolean().default(false),
  language: language.optional().describe("Of the player's mail. By default, the request's."),
  captcha,
});
export type Registration = z.output<typeof registration>;

export const KEY_REFUSALS = ["key.invalid", "key.used", "key.expired"] as const;
export const PASSWORD_REFUSALS = ["password.weak", "password.common"] as const;

/** These answer alike, and do the same work, whether or not the address has an account. */
const linkRequest = { access: "anyone", body: z.object({ email }), status: 202, refusals: ["mail.off"] } as const;
const passwordByKey = {
  access: "anyone",
  body: z.object({ key: mailedKey, password }),
  status: 204,
  refusals: [...KEY_REFUSALS, ...PASSWORD_REFUSALS],
} as const;

export const joiningCalls = {
  "GET /account-rules": { summary: "What the account forms check", access: "anyone", answer: accountRules },
  "GET /countries": {
    summary: "Every country, by name",
    access: "anyone",
    query: z.object({ language: language.default("en") }),
    answer: places,
  },
  "GET /countries/{code}/states": {
    summary: "All of a country's states or regions",
    access: "anyone",
    params: z.object({ code: z.string() }),
    answer: places,
  },
  "POST /password-checks": {
    summary: "Whether a password would be accepted as a new one",
    access: "anyone",
    body: z.object({ password }),
    status: 204,
    refusals: PASSWORD_REFUSALS,
  },
  "POST /invite-checks": {
    summary: "Whether an invite code exists, and still pays this month",
    access: "anyone",
    body: z.object({ inviteCode: text(30) }),
    answer: z.object({ limitReached: z.boolean(), points: z.int() }),
    refusals: ["registration.invalidInviteCode"],
  },
  "POST /registrations": {
    summary: "Register. The address gets an activation link or, if it has an account, a note that says so",
    access: "anyone",
    body: registration,
    status: 202,
    refusals: [
      "mail.off",
      "captcha.invalid",
      "person.tooYoung",
      "registration.detailsRequired",
      "registration.invalidInviteCode",
      ...PASSWORD_REFUSALS,
    ],
  },
  "POST /activations": {
    summary: "Activate a registration with its mailed key",
    access: "anyone",
    body: z.object({
      key: mailedKey,
      password: z.string().max(1024).optional().describe("Needed where the address was registered with several."),
    }),
    status: 201,
    answer: z.object({ held: z.boolean().describe("The account waits for staff."), points: z.int() }),
    refusals: [...KEY_REFUSALS, "key.passwordNeeded", "password.wrong"],
  },
  "POST /activation-mails": { summary: "Ask for the activation link again", ...linkRequest },
  "POST /password-resets": { summary: "Ask for a link at which to choose a password", ...linkRequest },
  "POST /reactivations": { summary: "Ask for a link that reopens a deactivated account", ...linkRequest },
  "POST /password-resets/finish": { summary: "Choose a password, which ends every sign-in and lock", ...passwordByKey },
  "POST /reactivations/finish": { summary: "Reopen an account with a new password", ...passwordByKey },
  "GET /mailed-keys": {
    summary: "Whether a mailed key can still be used. It spends nothing",
    access: "anyone",
    query: z.object({ purpose: z.enum(["password", "reactivation", "email"]), key: mailedKey }),
    answer: z.object({ email: z.string().describe("Where the key was sent.") }),
    refusals: KEY_REFUSALS,
  },
} as const satisfies CallContracts;
