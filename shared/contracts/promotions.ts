import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { drawingSummary } from "./drawings.ts";
import { idInPath, listOf, paging } from "./fields.ts";
import { listedGame } from "./games.ts";

const promotionSummary = drawingSummary.extend({ id: z.int().describe("The promotion's."), gameIds: z.array(z.int()) });
export type PromotionSummary = z.output<typeof promotionSummary>;

export const promotionCalls = {
  "GET /promotions": {
    summary: "Ticket promotions, each with its present drawing: featured ones first, then soonest to close",
    access: "anyone",
    pages: "everyOrigin",
    passive: true,
    query: z.object({
      ...paging,
      skip: z.coerce.number<number | string>().int().min(0).max(100).default(0).describe("Left out before paging."),
      show: z
        .enum(["open", "progressive", "fixed", "all"])
        .default("open")
        .describe("The first three are taking entries. `all` adds those to come, and those that ended within 90 days."),
    }),
    answer: listOf(promotionSummary),
  },
  "GET /promotions/{id}/games": {
    summary: "The games whose tickets enter a promotion",
    access: "anyone",
    pages: "everyOrigin",
    params: z.object({ id: idInPath }),
    query: z.object(paging),
    answer: listOf(listedGame),
    refusals: ["promotion.unavailable"],
  },
  "GET /games/{id}/drawings": {
    summary: "The drawings that a game's tickets enter now or will enter, soonest to close first",
    access: "anyone",
    pages: "everyOrigin",
    params: z.object({ id: idInPath }),
    query: z.object(paging),
    answer: listOf(promotionSummary),
    refusals: ["game.unavailable"],
  },
} as const satisfies CallContracts;
