import { z } from "zod";
import { PAYMENT_CHECKS } from "../rules/prize-claims.ts";
import type { CallContracts } from "./call.ts";
import { byId, namedPlayer, reason, storedAddress } from "./desk-fields.ts";
import { instant, listOf, localised, paging } from "./fields.ts";
import { longText } from "./form-fields.ts";

const check = z.enum(PAYMENT_CHECKS);

const claim = z.object({
  id: z.int(),
  ...namedPlayer,
  drawingId: z.int(),
  prizeName: localised,
  valueCents: z.int(),
  status: z.enum(["unclaimed", "claimed"]),
  claimBy: instant,
  address: storedAddress.nullable(),
  isDisputed: z.boolean().describe("A ticket behind the winner's entries was cancelled after the close."),
  isIneligible: z.boolean().describe("The winner has been marked ineligible since the drawing."),
  checks: z.array(z.object({ check, by: z.string(), at: instant, note: z.string() })),
  missingChecks: z.array(check),
  approvers: z.array(z.string()),
  approversNeeded: z.int(),
});
export type Claim = z.output<typeof claim>;

const DRAWINGS = { access: "staff", roles: ["drawings"], params: byId } as const;
const ENDED = ["prize.alreadyPaid", "prize.passedOn"] as const;

export const claimCalls = {
  "GET /staff/claims": {
    summary: "The prizes that are claimed and wait for payment, or those still to be claimed, oldest first",
    access: "staff",
    roles: ["drawings", "auditor"],
    audit: { action: "list", subject: "claim" },
    query: z.object({ status: claim.shape.status.default("claimed"), ...paging }),
    answer: listOf(claim),
  },
  "POST /staff/claims/{id}/checks": {
    summary: "Record a check that the winner has passed",
    ...DRAWINGS,
    audit: { action: "check", subject: "claim", keep: ["check"] },
    body: z.object({ check, note: longText(500).trim().default("") }),
    refusals: [...ENDED, "prize.notClaimed"],
  },
  "POST /staff/claims/{id}/approve": {
    summary: "Approve a payment. The last approval that is needed marks the prize as paid",
    ...DRAWINGS,
    audit: { action: "approve", subject: "claim" },
    answer: z.object({ outcome: z.enum(["paid", "needsSecondApprover"]) }),
    refusals: [...ENDED, "prize.notClaimed", "prize.checksMissing", "prize.sameApprover"],
  },
  "POST /staff/claims/{id}/disqualify": {
    summary: "Pass a prize to the next alternate. The winner is told the reason",
    ...DRAWINGS,
    audit: { action: "disqualify", subject: "claim" },
    body: z.object({ reason }),
    refusals: ENDED,
  },
  "PUT /staff/players/{id}/ineligibility": {
    summary: "Mark a player as unable to win a drawing. If they are picked, they are told the reason",
    ...DRAWINGS,
    audit: { action: "markIneligible", subject: "player" },
    body: z.object({ reason }),
    refusals: ["desk.erased"],
  },
  "DELETE /staff/players/{id}/ineligibility": {
    summary: "Lift that mark",
    ...DRAWINGS,
    audit: { action: "markEligible", subject: "player" },
  },
} as const satisfies CallContracts;
