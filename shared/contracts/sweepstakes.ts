import { z } from "zod";
import { REPEATS } from "../rules/promotion-schedule.ts";
import type { CallContracts } from "./call.ts";
import { captcha } from "./captcha.ts";
import { day, idInPath, instant, listOf, localised, paging, text } from "./fields.ts";
import { address, person } from "./person.ts";
import { prize } from "./promotion-records.ts";
import { rewardCalls } from "./rewards.ts";

const sweepstakesCard = z.object({
  id: z.int().describe("Also its id as a reward."),
  title: localised,
  summary: localised,
  imageUrl: z.string().nullable(),
  cost: z.int().describe("Tokens for one entry."),
  featured: z.boolean(),
  repeats: z.enum(REPEATS),
  topPrizeCents: z.int(),
  drawing: z
    .object({
      drawingId: z.int(),
      entriesCloseAt: instant,
      drawDate: instant,
      winnerAnnouncement: instant,
      entryCount: z.int(),
    })
    .nullable()
    .describe("The one that takes entries now."),
  myEntries: z.int().describe("In that drawing. Zero for a guest."),
});
export type SweepstakesCard = z.output<typeof sweepstakesCard>;

const sweepstakes = sweepstakesCard.extend({
  ...rewardCalls["GET /rewards/{id}"].answer.pick({ frequencyCap: true, spendableToday: true, remaining: true }).shape,
  promotionId: z.int().describe("`GET /promotions/{id}/drawings` lists its past drawings."),
  prizes: z.array(prize),
  rules: localised.describe("Markdown."),
  rulesVersion: z.int(),
  tokensPerDay: z.int(),
  excludedUntil: day.nullable().describe("Set while the player is taking time away."),
  hasFreeEntry: z.boolean().describe("Whether the player has claimed theirs in the open drawing."),
});
export type Sweepstakes = z.output<typeof sweepstakes>;

const agreed = (to: string): z.ZodLiteral<true> => z.literal(true, "Must be agreed to").describe(to);
const { firstName, lastName, birthDate, phone } = person;

const freeEntryClaim = z.object({
  firstName,
  lastName,
  birthDate,
  email: text(320),
  phone,
  address,
  acceptsUpdates: agreed("To be written to about this entry and its drawing. It is no consent to marketing."),
  acceptsTerms: agreed("The Lucky Lounge's terms and the official rules."),
  confirmsEligibility: agreed("That the account is the player's own, and that they are of age."),
  rulesVersion: z.int().describe("Of the official rules that the player was shown."),
  captcha,
});
export type FreeEntryClaim = z.output<typeof freeEntryClaim>;

const freeEntry = z.object({ drawingId: z.int(), entries: z.int() });
export type FreeEntry = z.output<typeof freeEntry>;

const params = z.object({ id: idInPath });
const inLounge = { pages: "arcade", flag: "SWEEPSTAKES_V1" } as const;

export const sweepstakesCalls = {
  "GET /sweepstakes": {
    ...inLounge,
    summary: "The sweepstakes: those that take entries first, then featured ones, then the soonest to close",
    access: "anyone",
    query: z.object(paging),
    answer: listOf(sweepstakesCard),
  },
  "GET /sweepstakes/{id}": {
    ...inLounge,
    summary: "One sweepstakes, with its official rules and how its limits stand for the caller",
    access: "anyone",
    params,
    answer: sweepstakes,
    refusals: ["reward.unavailable"],
  },
  "POST /sweepstakes/{id}/entries": {
    ...rewardCalls["POST /rewards/{id}/redemptions"],
    ...inLounge,
    summary: "Spend tokens on entries in the open drawing",
  },
  "POST /sweepstakes/{id}/free-entries": {
    summary: "Claim the one free entry in the open drawing. The details must be those of the player's profile",
    access: "player",
    flag: "SWEEPSTAKES_V1",
    idempotent: true,
    params,
    body: freeEntryClaim,
    status: 201,
    answer: freeEntry,
    refusals: [
      "player.excluded",
      "identity.required",
      "location.required",
      "reward.unavailable",
      "reward.noActiveDraws",
      "captcha.invalid",
      "freeEntry.tooSoon",
      "freeEntry.alreadyClaimed",
      "freeEntry.profileMismatch",
      "person.tooYoung",
      "consent.outdated",
    ],
  },
} as const satisfies CallContracts;
