import { z } from "zod";
import { MAX_ADJUSTMENT } from "../rules/adjustments.ts";
import type { CallContracts } from "./call.ts";
import { byId, DESK, DESK_READ, namedPlayer, onePage, queueOf, reason } from "./desk-fields.ts";
import { instant } from "./fields.ts";

const currency = z.enum(["points", "tokens"]);
const status = z.enum(["waiting", "applied", "declined"]);
export type AdjustmentStatus = z.output<typeof status>;

const decision = { ...DESK, params: byId, idempotent: true, answer: z.object({ playerId: z.int() }) } as const;

export const adjustmentCalls = {
  "POST /staff/players/{id}/adjustments": {
    summary: "Add to a balance or take from it. Above the club's threshold it waits for a second person",
    ...DESK,
    audit: { action: "adjust", subject: "player", keep: ["currency", "direction", "amount"] },
    idempotent: true,
    params: byId,
    body: z.object({
      currency,
      direction: z.enum(["add", "take"]),
      amount: z.int().min(1).max(MAX_ADJUSTMENT),
      reason,
    }),
    status: 201,
    answer: z.object({ adjustmentId: z.int(), status }),
    refusals: ["desk.erased", "adjustment.tooMuch"],
  },
  "GET /staff/adjustments": {
    summary: "The adjustments that wait for a second person, oldest first",
    ...DESK_READ,
    audit: { action: "list", subject: "adjustment" },
    query: onePage,
    answer: queueOf(
      z.object({
        id: z.int(),
        ...namedPlayer,
        currency,
        amount: z.int().describe("Negative to take away."),
        reason: z.string(),
        askedBy: z.string(),
        askedAt: instant,
        isExcluded: z.boolean().describe("The player is on a break or self-excluded."),
      }),
    ),
  },
  "POST /staff/adjustments/{id}/approve": {
    summary: "Apply an adjustment that someone else asked for",
    ...decision,
    audit: { action: "approve", subject: "adjustment" },
    refusals: ["desk.notWaiting", "adjustment.ownRequest", "adjustment.tooMuch"],
  },
  "POST /staff/adjustments/{id}/decline": {
    summary: "Decline an adjustment, or withdraw one's own",
    ...decision,
    audit: { action: "decline", subject: "adjustment" },
    refusals: ["desk.notWaiting"],
  },
} as const satisfies CallContracts;
