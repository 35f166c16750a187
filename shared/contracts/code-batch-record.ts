import { z } from "zod";
import { isPromoCode } from "../rules/promo-code.ts";
import { MAX_ACTIVITY_POINTS } from "./activity-records.ts";
import { day, orNull, text } from "./fields.ts";
import { picked } from "./form-fields.ts";

export const MAX_CODES_IN_BATCH = 100_000;

/** Promo codes that the club makes. Once made, only its name, points and expiry can change. */
export const codeBatchRecord = z.strictObject({
  name: text(80).trim().min(1).describe("For staff only."),
  points: z.int().min(1).max(MAX_ACTIVITY_POINTS),
  codes: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("single"), count: z.int().min(1).max(MAX_CODES_IN_BATCH) }),
    z.strictObject({
      kind: z.literal("shared"),
      code: text(200).trim().min(1).refine(isPromoCode, "Must have 3 to 64 characters, apart from spaces and dashes"),
      maxUses: orNull(z.int().min(1).max(1_000_000_000)),
    }),
  ]),
  activityId: orNull(picked("GET /staff/activities?type=promoCode")),
  expiresOn: orNull(day),
});
export type CodeBatchRecord = z.output<typeof codeBatchRecord>;
