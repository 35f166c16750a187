import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { idInPath, instant, listOf, localised, paging } from "./fields.ts";

const promotionSummary = z.object({
  id: z.int(),
  name: localised,
  description: localised,
  imageUrl: z.string().nullable(),
  multiplier: z.int().describe("Entries for each dollar of a ticket's price."),
  constant: z.int().describe("Entries for each ticket, whatever its price."),
  gameIds: z.array(z.int()),
  entriesCloseAt: instant.describe("When the drawing that is open now stops taking entries."),
});
export type PromotionSummary = z.output<typeof promotionSummary>;

const gameDrawing = promotionSummary.extend({
  drawingId: z.int(),
  entriesOpenAt: instant,
  entriesCloseAt: instant,
});
export type GameDrawing = z.output<typeof gameDrawing>;

export const promotionCalls = {
  "GET /games/{id}/drawings": {
    summary: "The drawings that a game's tickets enter now or will enter, soonest to close first",
    access: "anyone",
    pages: "everyOrigin",
    params: z.object({ id: idInPath }),
    query: z.object(paging),
    answer: listOf(gameDrawing),
    refusals: ["game.unavailable"],
  },
  "GET /promotions": {
    summary: "The promotions that are taking entries, soonest to close first",
    access: "anyone",
    pages: "everyOrigin",
    query: z.object(paging),
    answer: listOf(promotionSummary),
  },
} as const satisfies CallContracts;
