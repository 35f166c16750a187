import { z } from "zod";
import { ACTIVITY_TYPES, type ActivityType } from "../rules/activity-types.ts";
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_TITLE_LENGTH } from "../rules/image-upload.ts";
import { isPromoCode } from "../rules/promo-code.ts";
import { MAX_ANSWER_LENGTH } from "../rules/questions.ts";
import { balances } from "./account.ts";
import { activityDetails, activitySetups, question, questionKey } from "./activity-records.ts";
import type { CallContracts } from "./call.ts";
import { databaseInteger, day, idInPath, instant, listOf, localised, paging, text } from "./fields.ts";
import { capStanding } from "./frequency-cap.ts";
import { gameSummary } from "./games.ts";
import { IMAGE_REFUSALS } from "./uploads.ts";

const activityType = z.enum(ACTIVITY_TYPES);
const questions = z.array(question);
const answers = z
  .record(questionKey, z.union([z.array(questionKey).max(30), text(MAX_ANSWER_LENGTH)]))
  .describe("By question id: a list of option ids, or written text.");

const votes = z.record(z.string(), z.record(z.string(), z.int())).describe("By question id, then option id.");
export type Votes = z.output<typeof votes>;

const score = z.object({
  right: z.int(),
  passed: z.boolean(),
  marks: z
    .record(
      z.string(),
      z.object({ isRight: z.boolean(), correct: z.string().nullable(), explanation: localised.nullable() }),
    )
    .describe("By question id. The correct option is told only once the quiz is passed."),
});
export type Score = z.output<typeof score>;

/** What each kind's screen needs, as it stands for the caller. */
const tasks = {
  promoCode: z.object({}),
  poll: z.object({ questions, answers: answers.nullable(), votes: votes.nullable() }),
  quiz: z.object({ questions, mustAllBeCorrect: z.boolean() }),
  survey: activitySetups.survey.extend({ questions, answers: answers.nullable() }),
  link: activitySetups.link,
  photo: activitySetups.photo.extend({ uploads: z.array(z.object({ id: z.uuid(), title: z.string() })) }),
  emailSignUp: z.object({ isSubscribed: z.boolean() }),
  profile: z.object({ missing: z.array(z.enum(["phone", "homeAddress"])) }),
  game: z.object({ unfinishedRevealId: z.uuid().nullable() }),
  collection: z.object({
    minBuckets: z.int(),
    filled: z.int(),
    buckets: z.array(z.object({ game: gameSummary, tickets: z.int(), entered: z.int() })),
  }),
} satisfies Record<ActivityType, z.ZodType>;
export type Task<Type extends ActivityType> = z.output<(typeof tasks)[Type]>;

const activitySummary = z.object({
  id: z.int(),
  type: activityType,
  ...activityDetails.pick({ title: true, cardTitle: true, summary: true, imageUrl: true, terms: true }).shape,
  path: z.string().describe("Of its screen."),
  points: z.int().describe("With any bonus."),
  mostPoints: z.int().describe("More than `points` where a game's prize comes on top."),
  bonus: z.object({ name: localised, points: z.int() }).nullable(),
  cap: capStanding.nullable(),
  endsAt: instant.nullable(),
});
export type ActivitySummary = z.output<typeof activitySummary>;

const activity = activitySummary.extend({
  ...activityDetails.pick({ videoUrl: true, captionsUrl: true }).shape,
  description: localised.nullable(),
  task: z.union(Object.values(tasks)),
});
export type ShownActivity<Type extends ActivityType = ActivityType> = {
  [Each in Type]: Omit<z.output<typeof activity>, "type" | "task"> & { type: Each; task: Task<Each> };
}[Type];

const completion = z.object({
  activityId: z.int(),
  title: localised,
  points: z.int().describe("0 for a quiz that was not passed, or a survey that was only updated."),
  bonus: localised.nullable(),
  cap: capStanding.nullable(),
  balances,
  votes: votes.optional(),
  score: score.optional(),
  revealId: z.uuid().optional().describe("The game to play. Its prize is paid already, apart from `points`."),
});
export type Completion = z.output<typeof completion>;

const pastCompletion = z.object({
  activityId: z.int(),
  type: activityType,
  title: localised,
  points: z.int().describe("With any bonus."),
  bonusPoints: z.int(),
  completedAt: instant,
  reversedAt: instant.nullable().describe("When a cancelled ticket undid it."),
});

const params = z.object({ id: idInPath });
const COMPLETING = { access: "player", idempotent: true, status: 201, answer: completion } as const;
const REFUSALS = [
  "player.excluded",
  "activity.unavailable",
  "activity.limitReached",
  "activity.termsRequired",
] as const;

export const activityCalls = {
  "GET /activities": {
    summary: "The ways to earn that are open now. Those that the caller has used up come last",
    access: "anyone",
    query: z.object({ ...paging, type: activityType.optional() }),
    answer: listOf(activitySummary),
  },
  "GET /activities/{id}": {
    summary: "One activity, with what its screen needs. A quiz comes without its answers",
    access: "anyone",
    params,
    answer: activity,
    refusals: ["activity.unavailable"],
  },
  "POST /activities/{id}/completions": {
    ...COMPLETING,
    summary: "Do a poll, quiz, survey, link, email sign-up, profile completion or game",
    params,
    maxBodyBytes: 200_000,
    body: z.object({ acceptsTerms: z.boolean().default(false), answers: answers.default({}) }),
    refusals: [...REFUSALS, "activity.invalidAccess", "activity.unanswered", "activity.profileIncomplete"],
  },
  "POST /activities/{id}/photos": {
    ...COMPLETING,
    summary: "Upload a JPEG, PNG, GIF or SVG of at most 5 MB for a photo activity, which may allow less",
    params,
    query: z.object({
      title: text(MAX_UPLOAD_TITLE_LENGTH).trim().default(""),
      acceptsTerms: z.stringbool().default(false),
    }),
    file: true,
    maxBodyBytes: MAX_UPLOAD_BYTES,
    refusals: [...REFUSALS, "activity.invalidAccess", ...IMAGE_REFUSALS, "upload.wrongType", "upload.tooLarge"],
  },
  "POST /code-redemptions": {
    ...COMPLETING,
    summary: "Redeem a promo code",
    body: z.object({
      code: text(200).refine(isPromoCode, "Must have 3 to 64 characters, apart from spaces and dashes"),
      acceptsTermsOf: databaseInteger.nullish().describe("The activity whose terms the player accepts."),
    }),
    refusals: [...REFUSALS, "code.invalid", "code.lockedOut", "code.expired", "code.alreadyUsed", "code.usedUp"],
  },
  "GET /me/activity-completions": {
    summary: "What the player has done, newest first",
    access: "player",
    query: z.object({ ...paging, from: day.optional(), to: day.optional() }),
    answer: listOf(pastCompletion),
  },
} as const satisfies CallContracts;
