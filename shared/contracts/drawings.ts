import { z } from "zod";
import type { CallContracts } from "./call.ts";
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
  entryCount: z.int(),
  prizes: z.array(prize).describe("Largest first. A progressive prize is given as it stands."),
  progressive: progressive.nullable(),
});
export type DrawingSummary = z.output<typeof drawingSummary>;

const enteredDrawing = drawingSummary.extend({
  myEntries: z.int(),
  result: z.enum(["pending", "won", "alternate", "notWon"]),
  award: z
    .object({ id: z.int(), prizeName: localised, valueCents: z.int(), status: awardStatus, claimBy: instant })
    .nullable(),
});
export type EnteredDrawing = z.output<typeof enteredDrawing>;

export const drawingCalls = {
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
