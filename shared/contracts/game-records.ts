import { z } from "zod";
import { MAX_TICKET_LENGTH } from "../rules/ticket-code.ts";
import { day, instant, link, orNull, publishingState, wording } from "./fields.ts";
import { image, markdown, picked } from "./form-fields.ts";
import { MAX_PRIZE_CENTS } from "./games.ts";
import { drawSetup } from "./results.ts";
import { MAX_TICKET_PRICE_CENTS } from "./tickets.ts";

const prizeCents = z.int().min(0).max(MAX_PRIZE_CENTS);
const odds = z.number().min(1).max(MAX_PRIZE_CENTS);
const count = z.int().min(0).max(2_000_000_000);

const prize = z
  .strictObject({
    amountCents: orNull(prizeCents),
    odds: orNull(odds),
    total: orNull(count),
    remaining: orNull(count),
    label: orNull(wording(100)),
  })
  .refine(({ amountCents, label }) => amountCents !== null || label, {
    path: ["amountCents"],
    error: "A prize needs an amount or a label",
  })
  .refine(({ total, remaining }) => total === null || remaining === null || remaining <= total, {
    path: ["remaining"],
    error: "Cannot be more than the total",
  });

const everyGame = {
  number: z.int().min(0).max(999_999_999).describe("The lottery's game number, which is its id. It cannot change."),
  name: wording(100),
  priceCents: orNull(z.int().min(0).max(MAX_TICKET_PRICE_CENTS)),
  externalUrl: orNull(link),
  imageUrl: orNull(image),
  mobileImageUrl: orNull(image),
  description: orNull(markdown(10_000)),
  howToPlay: orNull(markdown(10_000)),
  tagIds: z.array(picked("GET /staff/tags")).max(20).default([]),
  topPrizeCents: orNull(prizeCents),
  topPrizeType: z.enum(["static", "progressive"]).default("static"),
  overallOdds: orNull(odds),
  prizes: z.array(prize).max(500).default([]),
  takesEntries: z.boolean().default(true),
  holdHours: z.int().min(0).max(48).default(0),
  startsOn: orNull(day),
  endsOn: orNull(day),
  ticketLength: orNull(z.int().min(6).max(MAX_TICKET_LENGTH)),
  validationLength: orNull(z.int().min(1).max(20)),
};

const publishing = {
  state: publishingState,
  featured: z.boolean().default(false),
  salesStartOn: orNull(day),
  salesEndOn: orNull(day),
  replaces: orNull(picked("GET /staff/games")),
};

const { rules, schedule, layout } = drawSetup.shape;

/** A game as staff write it. */
export const gameRecord = z
  .discriminatedUnion("type", [
    z.strictObject({ type: z.enum(["instant", "fastPlay"]), ...everyGame, ...publishing }),
    z.strictObject({
      type: z.enum(["draw", "quickDraw"]),
      ...everyGame,
      layout: layout.default("multiple"),
      resultsMonths: orNull(z.int().min(1).max(1200)),
      rules: rules.default([]),
      schedule: schedule.default([]),
      ...publishing,
    }),
  ])
  .superRefine(({ number, replaces, startsOn, endsOn, salesStartOn, salesEndOn }, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    if (startsOn && endsOn && endsOn < startsOn) fault("endsOn", "Must not be before the start");
    if (salesStartOn && salesEndOn && salesEndOn < salesStartOn) fault("salesEndOn", "Must not be before the start");
    if (replaces === number) fault("replaces", "A game cannot replace itself");
  });

export const tagRecord = z.strictObject({
  // Lists of tags, in addresses and in files, are parted by these.
  name: wording(40).refine(({ en, es = "" }) => !/[,;|]/.test(en + es), "Must not hold a comma, semicolon or bar"),
  typeId: orNull(picked("GET /staff/tag-types")),
});
export type TagRecord = z.output<typeof tagRecord>;

export const tagTypeRecord = z.strictObject({ name: wording(40), position: z.int().min(0).max(1000).default(0) });
export type TagTypeRecord = z.output<typeof tagTypeRecord>;

export const bonusCampaignRecord = z
  .strictObject({
    name: wording(80),
    percent: z.int().min(101).max(10_000).describe("200 doubles the points."),
    everyGame: z.boolean().default(false),
    gameIds: z.array(picked("GET /staff/games")).max(2000).default([]),
    activityIds: z.array(picked("GET /staff/activities")).max(2000).default([]),
    state: publishingState,
    startsAt: instant,
    endsAt: instant,
  })
  .refine(({ everyGame, gameIds, activityIds }) => everyGame || gameIds.length + activityIds.length > 0, {
    path: ["gameIds"],
    error: "Choose a game or an activity",
  })
  .refine(({ startsAt, endsAt }) => Date.parse(startsAt) < Date.parse(endsAt), {
    path: ["endsAt"],
    error: "Must be after the start",
  });
