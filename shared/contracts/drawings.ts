import { z } from "zod";
import { REPEATS } from "../rules/promotion-schedule.ts";
import type { CallContracts } from "./call.ts";
import { commitment, proof } from "./drawing-proof.ts";
import { day, idInPath, instant, listOf, localised, paging } from "./fields.ts";
import { prize, progressive, promotionKind } from "./promotion-records.ts";

export const awardStatus = z.enum(["unclaimed", "claimed", "paid", "expired", "disqualified"]);
export type AwardStatus = z.output<typeof awardStatus>;

export const drawingSummary = z.object({
  drawingId: z.int(),
  promotionId: z.int(),
  number: z.int().describe("1 for the promotion's first drawing, and so on."),
  kind: promotionKind,
  name: localised,
  description: localised,
  imageUrl: z.string().nullable(),
  featured: z.boolean(),
  multiplier: z.int().describe("Entries for each dollar of a ticket's price."),
  constant: z.int().describe("Entries for each ticket, whatever its price."),
  stage: z.enum(["upcoming", "open", "closed", "drawn"]),
  entriesOpenAt: instant,
  entriesCloseAt: instant,
  drawDate: instant,
  winnerAnnouncement: instant.describe("When the lottery announces the winners: the draw date, or later."),
  entryCount: z.int(),
  prizes: z.array(prize).describe("Largest first. A progressive prize is given as it stands."),
  progressive: progressive.nullable(),
});
export type DrawingSummary = z.output<typeof drawingSummary>;

const outcome = z.object({
  myEntries: z.int(),
  result: z.enum(["pending", "won", "alternate", "notWon"]),
  award: z
    .object({ id: z.int(), prizeName: localised, valueCents: z.int(), status: awardStatus, claimBy: instant })
    .nullable(),
});
const enteredDrawing = drawingSummary.extend(outcome.shape);
export type EnteredDrawing = z.output<typeof enteredDrawing>;

const drawingDetails = drawingSummary.extend({
  rules: localised.describe("Markdown."),
  rulesVersion: z.int(),
  repeats: z.enum(REPEATS),
  claimDays: z.int(),
  commitment: commitment.nullable(),
  isSandbox: z.boolean().describe("Whether its beacon is a demo's own."),
  entrantCount: z.int().nullable(),
  picks: z.array(
    z.object({
      pseudonym: z.string(),
      award: z
        .object({ prizeName: localised, valueCents: z.int(), status: z.enum(["held", "expired", "disqualified"]) })
        .nullable()
        .describe("Null for an alternate to whom no prize has passed."),
      publicName: z.string().nullable(),
    }),
  ),
  mine: outcome
    .extend({
      pseudonym: z.string().nullable().describe("Once the file is published."),
      isIneligible: z.boolean(),
    })
    .nullable()
    .describe("Null for a guest."),
});
export type DrawingDetails = z.output<typeof drawingDetails>;

const oneDrawing = { access: "anyone", params: z.object({ id: idInPath }) } as const;

export const drawingCalls = {
  "GET /drawings/{id}": {
    ...oneDrawing,
    summary: "A drawing with its rules, commitment and picks, and the player's own part in it",
    answer: drawingDetails,
    refusals: ["promotion.unavailable"],
  },
  "GET /drawings/{id}/proof": {
    ...oneDrawing,
    summary: "The commitment, the beacon's round and the picks",
    pages: "everyOrigin",
    answer: proof,
    refusals: ["promotion.unavailable", "drawing.notDrawn"],
  },
  "GET /drawings/{id}/entries": {
    ...oneDrawing,
    summary: "The entries file: a line `pseudonym,count` for each entrant",
    pages: "everyOrigin",
    mediaType: "text/csv",
    refusals: ["promotion.unavailable", "drawing.notClosed"],
  },
  "GET /promotions/{id}/drawings": {
    summary: "A promotion's drawings, latest first",
    access: "anyone",
    pages: "everyOrigin",
    params: z.object({ id: idInPath }),
    query: z.object({
      ...paging,
      when: z.enum(["past", "active"]).optional().describe("Those that have closed, or the one that is open."),
    }),
    answer: listOf(drawingSummary),
    refusals: ["promotion.unavailable"],
  },
  "GET /me/drawings": {
    summary: "The drawings that the player has entries in, with their results, latest first",
    access: "player",
    query: z.object({
      ...paging,
      from: day.optional().describe("With `to`: those that took entries on one of these days."),
      to: day.optional(),
      kind: promotionKind.optional(),
    }),
    answer: listOf(enteredDrawing),
  },
} as const satisfies CallContracts;
