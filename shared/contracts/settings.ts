import { z } from "zod";
import { DEFAULT_FLAGS, FLAGS, type Flag } from "../rules/flags.ts";
import { LONGEST_PASSWORD } from "../rules/password.ts";
import { MAX_LIMIT_CENTS } from "../rules/purchase-limits.ts";
import { REWARD_TYPES } from "../rules/reward-types.ts";
import { displaySettings, forYouSettings, greetingSettings, outageSettings } from "./content-settings.ts";
import { colour, link, localised, text, wording } from "./fields.ts";
import { image, markdown } from "./form-fields.ts";
import { areDistinct, vendorGames } from "./lounge-settings.ts";
import { mailSettings } from "./mail-settings.ts";

const count = (standard: number, most: number): z.ZodDefault<z.ZodInt> => z.int().min(1).max(most).default(standard);
const amount = (standard: number): z.ZodDefault<z.ZodInt> => z.int().min(0).max(1_000_000).default(standard);
const limitCents = z.int().min(1).max(MAX_LIMIT_CENTS);
const links = z.array(z.strictObject({ label: wording(60), url: link })).max(12);

const commaList = (value: unknown): unknown =>
  typeof value === "string" ? value.split(",").map((item) => item.trim()) : value;

const timeZone = z.string().refine((name) => {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
}, "Must be a time zone such as America/Phoenix");

const flags = Object.fromEntries(FLAGS.map((flag) => [flag, z.boolean().default(DEFAULT_FLAGS[flag])])) as Record<
  Flag,
  z.ZodDefault<z.ZodBoolean>
>;

/** Every club setting, with its default. A club stores only those it has changed. */
export const clubSettings = z.strictObject({
  name: text(60).min(1).default("State Lottery"),
  logoUrl: image.default("/brand/logo.svg"),
  heroUrl: image.nullable().default(null),
  colours: z.strictObject({ primary: colour.default("#b8401b"), accent: colour.default("#f5b335") }).prefault({}),
  timeZone: timeZone.default("America/Phoenix"),
  region: text(60).min(1).default("Arizona"),
  minimumAge: z.int().min(18).max(25).default(21),
  helpline: text(40).min(1).default("1-800-GAMBLER"),
  footer: z
    .strictObject({
      socialLinks: links.default([]),
      appLinks: links.default([]),
      disclaimer: localised.optional(),
      contact: markdown(500).nullable().default(null),
    })
    .prefault({}),
  flags: z.strictObject(flags).prefault({}),
  balances: z
    .strictObject({ pointsLink: link.nullable().default(null), tokensLink: link.nullable().default(null) })
    .prefault({}),
  display: displaySettings.prefault({}),
  greeting: greetingSettings.prefault({}),
  forYou: forYouSettings.prefault({}),
  outage: outageSettings.prefault({}),
  signIn: z
    .strictObject({
      idleSeconds: z.int().min(30).max(86_400).default(3600),
      canRemember: z.boolean().default(true),
      rememberDays: count(30, 365),
      maxTries: count(5, 100),
      warnFromTry: count(3, 100),
      lockMinutes: count(15, 1440),
      maxPasswordLength: z.int().min(20).max(LONGEST_PASSWORD).default(20),
    })
    .prefault({}),
  registration: z.strictObject({ canSkipDetails: z.boolean().default(true) }).prefault({}),
  captcha: z.strictObject({ tries: count(500, 20_000) }).prefault({}),
  mail: mailSettings,
  identity: z.strictObject({ maxAttempts: count(3, 10) }).prefault({}),
  location: z.strictObject({ passMinutes: count(15, 60), beforeGames: z.boolean().default(false) }).prefault({}),
  invites: z
    .strictObject({
      inviterPoints: amount(100),
      friendPoints: amount(100),
      perMonth: count(3, 1000),
      instructions: localised.nullable().default(null),
      instructionsAtLimit: localised.nullable().default(null),
    })
    .prefault({}),
  registrationBonus: z
    .strictObject({
      firstPlayers: amount(0),
      points: amount(100),
      period: z.enum(["day", "month", "year", "ever"]).default("month"),
    })
    .prefault({}),
  points: z.strictObject({ expiryMonths: z.int().min(1).max(120).nullable().default(12) }).prefault({}),
  rewards: z
    .strictObject({
      tabs: z
        .preprocess(commaList, z.array(z.enum(REWARD_TYPES)).refine(areDistinct, "Each may appear once"))
        .default([...REWARD_TYPES]),
      tokensPerDay: count(1440, 1_000_000_000),
    })
    .prefault({}),
  lounge: z
    .strictObject({
      dailyBonusTokens: amount(50),
      conversion: z.strictObject({ points: count(100, 1_000_000), tokens: count(10, 1_000_000) }).prefault({}),
      reminderMinutes: count(30, 240),
      vendorGames: vendorGames.default([]),
    })
    .prefault({}),
  drawings: z
    .strictObject({ claimDays: count(180, 730), checksFromCents: z.int().min(0).max(100_000_000).default(60_000) })
    .prefault({}),
  store: z
    .strictObject({
      dailyLimitCents: limitCents.default(10_000),
      weeklyLimitCents: limitCents.nullable().default(null),
      monthlyLimitCents: limitCents.nullable().default(null),
      orderMinutes: count(30, 1440),
    })
    .prefault({}),
  desk: z
    .strictObject({
      approvalAbove: z.strictObject({ points: amount(1000), tokens: amount(5000) }).prefault({}),
      guessingFromTries: count(20, 10_000),
      farmingFromIdleFriends: count(5, 1000),
    })
    .prefault({}),
  tickets: z
    .strictObject({
      pointsPerDollar: count(10, 1000),
      perDay: count(100, 1_000_000),
      perMonth: count(500, 10_000_000),
      maxTries: count(10, 100),
      warnFromTry: count(7, 100),
      lockMinutes: count(60, 1440),
      maxGuessesPerTicket: count(10, 1000),
      insertedCharacterPrefixes: z.array(z.string().regex(/^\d{1,6}$/, "Must be 1 to 6 digits")).default([]),
    })
    .prefault({}),
});

export type ClubSettings = z.output<typeof clubSettings>;
