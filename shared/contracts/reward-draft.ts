import { z } from "zod";
import { instant, link, orNull, publishingState, text, wording } from "./fields.ts";
import { image, markdown, picked } from "./form-fields.ts";
import { frequencyCap } from "./frequency-cap.ts";
import { currency } from "./reveals.ts";

/** What a reward of each type gives. */
const benefit = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("DRAW"),
    promotionId: picked("GET /staff/promotions"),
    entriesEach: z.int().min(1).max(1000),
  }),
  z.strictObject({ type: z.literal("COUPON"), couponDays: orNull(z.int().min(1).max(3650)) }),
  z.strictObject({ type: z.literal("EXTERNAL") }),
  z.strictObject({ type: z.literal("GAMEPLAY"), revealGameId: picked("GET /staff/reveal-games") }),
  z.strictObject({ type: z.literal("STANDARD") }),
]);

/** A reward as staff write it. */
export const rewardDraft = z
  .strictObject({
    benefit,
    state: publishingState,
    title: wording(80),
    internalName: orNull(text(120).trim().min(1)).describe("For staff alone."),
    externalId: orNull(text(120).trim().min(1)).describe("Its id in another system. Public."),
    summary: wording(200),
    description: orNull(markdown(20_000)),
    imageUrl: orNull(image),
    termsUrl: orNull(link),
    cost: z.int().min(1).max(1e9),
    currency: currency.default("points"),
    cap: orNull(frequencyCap),
    featured: z.boolean().default(false),
    listed: z.boolean().default(true).describe("Otherwise it is reached only by its address."),
    startsAt: orNull(instant),
    endsAt: orNull(instant),
    playerIds: orNull(z.array(z.int()).max(10_000)).describe("The only players who may have it."),
  })
  .refine(({ startsAt, endsAt }) => !startsAt || !endsAt || Date.parse(startsAt) < Date.parse(endsAt), {
    path: ["endsAt"],
    error: "Must be after the start",
  });
export type RewardDraft = z.input<typeof rewardDraft>;
export type RewardDetails = z.output<typeof rewardDraft>;

export const rewardCodes = z.array(z.strictObject({ code: text(200).trim().min(1), url: orNull(link) })).max(100_000);
export type RewardCodes = z.input<typeof rewardCodes>;
