import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { databaseInteger, day, idInPath, instant, language, listOf, localised, paging, text } from "./fields.ts";
import { clubSettings } from "./settings.ts";

export const MAX_BALL = 999;
export const MAX_BALLS = 40;

const ball = z.int().min(0).max(MAX_BALL);
const cents = z.int().min(0);
const multiplier = z.number().positive().max(1000);
const wallTime = z.iso.time({ precision: -1 }).meta({ "x-control": "time" });

export const numberRules = z
  .object({
    from: day.nullable().default(null).describe("Null for since the game began."),
    count: z.int().min(1).max(MAX_BALLS),
    min: ball.default(1),
    max: ball,
    bonus: z
      .object({ min: ball.default(1), max: ball })
      .refine(({ min, max }) => min <= max, "The range is empty")
      .nullable()
      .default(null),
    repeats: z.boolean().default(false).describe("A digit game: numbers may repeat, and their order counts."),
  })
  .refine(({ count, min, max, repeats }) => max - min + 1 >= (repeats ? 1 : count), "The range has too few numbers");

export const drawHours = z.object({
  weekdays: z.array(z.int().min(0).max(6)).min(1).max(7).default([0, 1, 2, 3, 4, 5, 6]).describe("0 is Sunday."),
  first: wallTime,
  last: wallTime.describe("One that is before `first` lies in the next day."),
  everyMinutes: z.int().min(1).max(1440).default(1440),
});

/** How a game is drawn and shown. */
export const drawSetup = z.object({
  rules: z.array(numberRules).max(100).describe("Oldest first."),
  schedule: z.array(drawHours).max(28),
  layout: z
    .enum(["multiple", "single"])
    .describe("Rows of every number with the drawn ones lit, or the drawn balls alone."),
});
export type DrawSetup = z.output<typeof drawSetup>;

export const drawResult = z.object({
  drawNumber: z.int().nullable(),
  date: day,
  drawnAt: instant.nullable().describe("Null where only the day is known."),
  numbers: z.array(z.int()).describe("In the order of the source, which for a feed is as drawn."),
  bonus: z.int().nullable(),
  multiplier: z.number().nullable(),
  jackpotCents: z.int().nullable(),
  cashAmountCents: z.int().nullable(),
  gameUrl: z.string().nullable().describe("A vendor's animation of the draw."),
  corrected: z.boolean(),
});
export type DrawResult = z.output<typeof drawResult>;

export const fedResult = z.object({
  drawNumber: databaseInteger,
  drawnAt: instant.refine((value) => value >= "1900", "Must be after 1900"),
  numbers: z.array(ball).min(1).max(MAX_BALLS),
  bonus: ball.nullish(),
  multiplier: multiplier.nullish(),
  jackpotCents: cents.nullish(),
  cashAmountCents: cents.nullish(),
  gameUrl: text(500)
    .refine((value) => /^https?:$/.test(URL.parse(value)?.protocol ?? ""), "Must be an http(s) address")
    .nullish(),
});
export type FedResult = z.output<typeof fedResult>;

const drawClock = z.object({
  now: instant.describe("The club's clock."),
  nextDrawAt: instant.nullable().describe("Null for a game without a schedule."),
  dueAt: instant
    .nullable()
    .describe("The first scheduled draw after the latest result. Once past, that result is old."),
});
export type DrawClock = z.output<typeof drawClock>;

const board = z.object({
  gameId: z.int(),
  name: localised,
  layout: drawSetup.shape.layout,
  rules: numberRules.nullable().describe("Those of the latest result."),
  club: z.object({
    ...clubSettings.pick({ name: true, colours: true, timeZone: true, minimumAge: true, helpline: true }).shape,
    isDemo: z.boolean(),
  }),
  ...drawClock.shape,
  revision: z.int().describe("Give this to the stream as `after`, and nothing is missed in between."),
  results: z.array(drawResult).describe("The latest, newest first."),
});
export type Board = z.output<typeof board>;

const forScreens = {
  access: "anyone",
  pages: "everyOrigin",
  passive: true,
  refusals: ["game.unavailable", "feature.off"],
} as const;

const params = z.object({ id: idInPath });

export const resultCalls = {
  "GET /games/{id}/results": {
    summary: "A game's results, newest first",
    ...forScreens,
    params,
    query: z.object({
      ...paging,
      from: day.optional(),
      to: day.optional().describe("Included."),
      firstDraw: idInPath.optional(),
      lastDraw: idInPath.optional().describe("Included."),
    }),
    answer: listOf(drawResult),
  },
  "GET /games/{id}/results.csv": {
    summary: "The same as one CSV file, with dates and times on the club's clock",
    ...forScreens,
    params,
    query: z.object({ from: day.optional(), to: day.optional().describe("Included."), lang: language.optional() }),
    mediaType: "text/csv",
  },
  "GET /games/{id}/board": {
    summary: "All that a screen shows of a game",
    ...forScreens,
    params,
    answer: board,
  },
  "GET /games/{id}/stream": {
    summary: "Server-sent events: `result` for each new or corrected result, and `clock` every five seconds",
    ...forScreens,
    params,
    query: z.object({
      after: idInPath.optional().describe("A revision or an event's id to resume from, as `Last-Event-ID` does."),
    }),
    status: 200,
    mediaType: "text/event-stream",
  },
  "GET /quick-draw": {
    summary: "The quick-draw game that a screen shows unless it is told another: the lowest numbered one on sale",
    ...forScreens,
    flag: "QUICKDRAW_V1",
    answer: z.object({ gameId: z.int() }),
  },
  "POST /games/{id}/results": {
    summary: "Publish a draw's result. The same draw again changes nothing",
    access: "key",
    openToGameKeys: true,
    params,
    body: fedResult,
    status: 201,
    answer: drawResult,
    refusals: ["game.unavailable", "result.invalid", "result.conflict"],
  },
} as const satisfies CallContracts;
