import { z } from "zod";
import { MAX_WINNERS, winnerCount } from "../rules/prizes.ts";
import { REPEATS } from "../rules/promotion-schedule.ts";
import { day, link, publishingState, wording } from "./fields.ts";
import { markdown, picked } from "./form-fields.ts";

/** A drawing's dates lie past its period, and must still have four-digit years. */
const TOO_LATE = "9000";

const cents = z.int().min(0).max(100_000_000_000);

export const promotionKind = z
  .enum(["tickets", "points", "tokens"])
  .describe("What gives entries: entered tickets, a reward bought with points, or tokens.");

export const prize = z.strictObject({
  name: wording(120),
  valueCents: cents.describe("The cash, or what the goods are worth."),
  count: z.int().min(1).max(MAX_WINNERS).default(1),
});
export type Prize = z.output<typeof prize>;

export const progressive = z
  .strictObject({ centsPerEntry: z.int().min(1).max(10_000), maxCents: cents })
  .describe("How the top prize grows.");

/** A promotion as staff describe it. */
export const promotionRecord = z
  .strictObject({
    kind: promotionKind,
    name: wording(120),
    description: wording(1000),
    imageUrl: link.meta({ "x-control": "image" }).nullable().default(null),
    featured: z.boolean().default(false),
    rules: markdown(50_000).describe("The official rules, in Markdown."),
    prizes: z
      .array(prize)
      .min(1)
      .max(20)
      .refine((all) => winnerCount(all) <= MAX_WINNERS, `Must have at most ${MAX_WINNERS} winners`)
      .overwrite((all) => all.toSorted((first, second) => second.valueCents - first.valueCents)),
    progressive: progressive.nullable().default(null),
    multiplier: z.int().min(0).max(1000).default(0),
    constant: z.int().min(0).max(1000).default(0),
    gameIds: z.array(picked("GET /staff/games")).max(2000).default([]),
    schedule: z.strictObject({
      startsOn: day,
      repeats: z.enum(REPEATS),
      drawAfterHours: z.int().min(0).max(2160).default(12).describe("From the midnight at which entries close."),
      announceAfterDays: z.int().min(0).max(90).default(0).describe("From the drawing. Its picks are public at once."),
    }),
    endsOn: day.nullable().default(null).describe("The drawing that takes entries on this day is the last."),
    state: publishingState
      .unwrap()
      .default("published")
      .describe("A draft has no drawings, and players do not see it."),
  })
  .superRefine(({ kind, multiplier, constant, gameIds, prizes: [top], progressive, schedule, endsOn }, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    if (schedule.repeats === "never" && !endsOn) fault("endsOn", "Is required where the schedule never repeats");
    if (schedule.startsOn >= TOO_LATE) fault("schedule", "Must start before the year 9000");
    if (endsOn && endsOn >= TOO_LATE) fault("endsOn", "Must be before the year 9000, or left out to repeat for ever");
    if (endsOn && endsOn < schedule.startsOn) fault("endsOn", "Must not be before the schedule starts");
    if (kind === "tickets" && multiplier + constant === 0)
      fault("multiplier", "A ticket must earn at least 1 entry, for each dollar or for itself");
    if ((kind === "tickets") !== gameIds.length > 0) fault("gameIds", "Must list games for tickets, and only then");
    if (progressive && top && (top.count > 1 || top.valueCents >= progressive.maxCents)) {
      fault("progressive", "Needs a single top prize that starts below its maximum");
    }
  });
export type NewPromotion = z.input<typeof promotionRecord>;
export type PromotionRecord = z.output<typeof promotionRecord>;
