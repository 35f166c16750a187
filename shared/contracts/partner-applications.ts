import { z } from "zod";
import {
  MAX_APPLICATION_NOTE_LENGTH,
  MAX_APPLICATION_ORIGINS,
  MAX_PARTNER_NAME_LENGTH,
} from "../rules/partner-application.ts";
import { PARTNER_SCOPES, partnerOrigin } from "../rules/partner-origin.ts";
import { email } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { captcha } from "./captcha.ts";
import { text } from "./fields.ts";

export const origin = text(270)
  .trim()
  .refine(partnerOrigin, "Must be an origin such as https://shop.example: https, one host, and no path")
  .overwrite((typed) => partnerOrigin(typed) ?? typed);
export const partnerName = text(MAX_PARTNER_NAME_LENGTH).trim().min(1);
export const grantedScopes = z.array(z.enum(PARTNER_SCOPES)).min(1).max(PARTNER_SCOPES.length);

export const partnerApplication = z.object({
  name: partnerName.describe("The business, as players will see it when they sign in."),
  contactName: partnerName,
  email,
  origins: z.array(origin).min(1).max(MAX_APPLICATION_ORIGINS),
  scopes: grantedScopes,
  note: text(MAX_APPLICATION_NOTE_LENGTH).trim().default(""),
});
export type PartnerApplication = z.output<typeof partnerApplication>;

export const partnerApplicationCalls = {
  "POST /partner-applications": {
    summary: "Ask the club's staff to register a site's origins as a partner's",
    access: "anyone",
    body: partnerApplication.extend({ captcha }),
    status: 204,
    refusals: ["captcha.invalid", "partner.tooManyApplications"],
  },
} as const satisfies CallContracts;
