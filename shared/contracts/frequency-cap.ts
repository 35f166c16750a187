import { z } from "zod";
import { CAP_PERIODS } from "../rules/frequency-cap.ts";
import { day } from "./fields.ts";

export const frequencyCap = z.object({ count: z.int().min(1).max(1_000_000), period: z.enum(CAP_PERIODS) });

/** A cap, and how it stands for the caller. */
export const capStanding = frequencyCap.extend({
  remaining: z.int(),
  limitReached: z.boolean(),
  resetsOn: day.nullable(),
});
