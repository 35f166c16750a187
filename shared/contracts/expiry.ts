import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { day } from "./fields.ts";

export const expiryCalls = {
  "GET /me/expiring-points": {
    summary: "When the player's points expire, soonest first. Empty while expiry is off",
    access: "player",
    answer: z.object({
      items: z.array(z.object({ points: z.int(), lastDay: day, isSoon: z.boolean().describe("Within 30 days.") })),
    }),
  },
} as const satisfies CallContracts;
