import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { idInPath, instant, listOf, paging } from "./fields.ts";
import { longText, replacing, searching } from "./form-fields.ts";
import { grantedScopes, origin, partnerApplication, partnerName } from "./partner-applications.ts";

const byId = z.object({ id: idInPath });
const grant = z.object({ name: partnerName, scopes: grantedScopes });
const status = z.enum(["waiting", "approved", "declined"]);
const forAdmins = { access: "staff", roles: [] } as const;

export const staffPartnerCalls = {
  "GET /staff/partners": {
    summary: "The origins that may show widgets which sign players in",
    access: "staff",
    roles: ["auditor"],
    audit: "none",
    query: z.object({ q: searching.q, ...paging }),
    answer: listOf(grant.extend({ id: z.int(), origin: z.string() })),
  },
  "POST /staff/partners": {
    ...forAdmins,
    summary: "Register an origin",
    audit: { action: "add", subject: "partner", keep: ["scopes"] },
    body: z.object({ origin, ...grant.shape }),
    status: 201,
    answer: z.object({ id: z.int() }),
    refusals: ["partner.originTaken"],
  },
  "PUT /staff/partners/{id}": {
    ...forAdmins,
    summary: "Change a partner's name or scopes. Players are asked again before a new scope is used",
    audit: { action: "change", subject: "partner", keep: ["scopes"] },
    params: byId,
    body: replacing(grant),
    status: 204,
    refusals: ["content.editedElsewhere"],
  },
  "DELETE /staff/partners/{id}": {
    ...forAdmins,
    summary: "Remove a partner, with its players' consents and tokens",
    audit: { action: "remove", subject: "partner" },
    params: byId,
    status: 204,
  },
  "GET /staff/partner-applications": {
    summary: "Applications to become a partner: those that wait, oldest first, and then the rest",
    access: "staff",
    roles: ["auditor"],
    audit: { action: "list", subject: "partnerApplication" },
    query: z.object({ status: status.optional(), ...paging }),
    answer: listOf(
      partnerApplication.extend({
        id: z.int(),
        status,
        appliedAt: instant,
        registered: z.array(z.string()).describe("Those of its origins that are a partner's already."),
      }),
    ),
  },
  "POST /staff/partner-applications/{id}/approval": {
    ...forAdmins,
    summary:
      "Register an application's origins, and tell the applicant. An origin that is registered only gains scopes",
    audit: { action: "approve", subject: "partnerApplication", keep: ["scopes"] },
    params: byId,
    body: grant,
    status: 204,
    refusals: ["partner.alreadyDecided"],
  },
  "POST /staff/partner-applications/{id}/refusal": {
    ...forAdmins,
    summary: "Decline an application. The applicant is mailed only if there is a message",
    audit: { action: "decline", subject: "partnerApplication" },
    params: byId,
    body: z.object({ message: longText(1000).trim().optional() }),
    status: 204,
    refusals: ["partner.alreadyDecided"],
  },
} as const satisfies CallContracts;
