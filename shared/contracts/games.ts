import { z } from "zod";
import { GAME_TYPES } from "../rules/game-types.ts";
import type { CallContracts } from "./call.ts";
import { listOf, localised, paging } from "./fields.ts";

export const gameSummary = z.object({
  id: z.int().describe("The lottery's game number."),
  name: localised,
  type: z.enum(GAME_TYPES),
  priceCents: z.int().nullable(),
  imageUrl: z.string().nullable(),
});
export type GameSummary = z.output<typeof gameSummary>;

export const gameCalls = {
  "GET /games": {
    summary: "The games whose tickets can be entered today, newest first",
    access: "anyone",
    pages: "everyOrigin",
    query: z.object(paging),
    answer: listOf(gameSummary),
  },
} as const satisfies CallContracts;
