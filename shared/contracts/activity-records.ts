import { z } from "zod";
import type { ActivityType } from "../rules/activity-types.ts";
import { IMAGE_TYPES, MAX_UPLOAD_MEGABYTES } from "../rules/image-upload.ts";
import { link, localPath, text, wording } from "./fields.ts";
import { image, markdown, picked } from "./form-fields.ts";
import { frequencyCap } from "./frequency-cap.ts";

export const MAX_ACTIVITY_POINTS = 1_000_000;

/** Answers are stored under these, so wording can be corrected while an activity runs. */
export const questionKey = z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/, "Must be a short name such as red-rock");

function distinct<Item>(keyOf: (item: Item) => unknown): z.core.$ZodCheck<Item[]> {
  return z.refine((items) => new Set(items.map(keyOf)).size === items.length, "Each may appear once");
}
const distinctIds = distinct(({ id }: { id: string }) => id);

const option = z.strictObject({ id: questionKey, text: wording(200), imageUrl: image.nullable().default(null) });

export const question = z.strictObject({
  id: questionKey,
  text: wording(300),
  takes: z.enum(["one", "many", "text"]).default("one"),
  required: z.boolean().default(true),
  options: z.array(option).max(30).check(distinctIds).default([]),
});
export type Question = z.output<typeof question>;

function questions<Item extends z.ZodType<Question>>(item: Item): z.ZodArray<Item> {
  const hasOptions = item.refine(({ takes, options }) => (takes === "text" ? !options.length : options.length > 1), {
    path: ["options"],
    message: "A choice has at least two options, and a written answer has none",
  });
  return z.array(hasOptions).min(1).max(30).check(distinctIds);
}

const singleChoice = question.extend({
  takes: z.literal("one").default("one"),
  required: z.literal(true).default(true),
});

const quizQuestion = singleChoice
  .extend({ correct: questionKey, explanation: wording(400).nullable().default(null) })
  .refine(({ options, correct }) => options.some(({ id }) => id === correct), {
    path: ["correct"],
    message: "Must be one of the options",
  });

const bucket = z.strictObject({ gameId: picked("GET /staff/games"), tickets: z.int().min(1).max(100).default(1) });

const captionsUrl = z
  .strictObject({ en: localPath, es: localPath.optional() })
  .nullable()
  .default(null)
  .describe("WebVTT.");

/** What staff write for each kind, beyond what every activity has. */
export const activitySetups = {
  promoCode: z.strictObject({
    isDefault: z.boolean().default(false).describe("Takes the imported codes that name no activity."),
  }),
  poll: z.strictObject({ questions: questions(singleChoice) }),
  quiz: z.strictObject({
    questions: questions(quizQuestion),
    mustAllBeCorrect: z.boolean().default(true).describe("Otherwise taking part earns the points."),
    showsAnswers: z.boolean().default(true).describe("Marks each answer, and explains them once the quiz is done."),
  }),
  survey: z.strictObject({
    questions: questions(question),
    layout: z.enum(["list", "images"]).default("list"),
    updatable: z.boolean().default(false).describe("Players may change their answers later, for no more points."),
    showsSummary: z.boolean().default(true).describe("Shows players their answers once they are in."),
  }),
  link: z.strictObject({
    url: link,
    isVideo: z.boolean().default(false).describe("One on this site plays in the page. Any other opens in a new tab."),
    captionsUrl,
  }),
  photo: z.strictObject({
    allowedExtensions: z
      .array(z.enum(IMAGE_TYPES))
      .min(1)
      .check(distinct((type) => type))
      .default([...IMAGE_TYPES]),
    maxFileSize: z.int().min(1).max(MAX_UPLOAD_MEGABYTES).default(MAX_UPLOAD_MEGABYTES).describe("In megabytes."),
  }),
  emailSignUp: z.strictObject({}),
  profile: z.strictObject({}),
  game: z.strictObject({ revealGameId: picked("GET /staff/reveal-games") }),
  collection: z
    .strictObject({
      buckets: z
        .array(bucket)
        .min(1)
        .max(30)
        .check(distinct(({ gameId }) => gameId)),
      minBuckets: z.int().min(1),
    })
    .refine(({ buckets, minBuckets }) => minBuckets <= buckets.length, {
      path: ["minBuckets"],
      message: "Cannot be more than there are buckets",
    }),
} satisfies Record<ActivityType, z.ZodType>;

export type ActivitySetup<Type extends ActivityType> = z.output<(typeof activitySetups)[Type]>;

export const activityTerms = z.strictObject({
  url: link,
  version: text(30).trim().min(1),
  required: z.boolean().default(false).describe("The player ticks a box, and the completion records the version."),
});

export const activityDetails = z.strictObject({
  title: wording(80),
  cardTitle: wording(80).nullable().default(null).describe("Stands for the title in lists."),
  summary: wording(200),
  description: markdown(20_000).nullable().default(null).describe("Markdown."),
  imageUrl: image.nullable().default(null).describe("16:9."),
  videoUrl: link.nullable().default(null).describe("Shown on its page. Watching it earns nothing."),
  captionsUrl,
  points: z.int().min(0).max(MAX_ACTIVITY_POINTS),
  cap: frequencyCap.nullable().default({ count: 1, period: "ever" }).describe("Only promo codes may have none."),
  terms: activityTerms.nullable().default(null),
  listed: z.boolean().default(true).describe("Otherwise it is reached only by its address."),
});
export type ActivityDetails = z.output<typeof activityDetails>;
