import { z } from "zod";
import { FLAGS } from "../rules/flags.ts";
import { PARTNER_SCOPES } from "../rules/partner-origin.ts";
import { TICKET_KINDS } from "../rules/ticket-code.ts";
import type { CallContracts } from "./call.ts";
import { outageDetails } from "./content-settings.ts";
import { clubSettings } from "./settings.ts";

const clubInfo = z.object({
  ...clubSettings.pick({
    name: true,
    logoUrl: true,
    heroUrl: true,
    colours: true,
    timeZone: true,
    region: true,
    minimumAge: true,
    helpline: true,
    footer: true,
    balances: true,
    display: true,
  }).shape,
  isDemo: z.boolean(),
  outage: z
    .object({ ...outageDetails, isActive: z.boolean(), notice: z.object({ en: z.string(), es: z.string() }) })
    .nullable()
    .describe("The outage that is under way, or a planned one that is to come."),
  flags: z.array(z.enum(FLAGS)),
  pointsPerDollar: z.int(),
  ticketFormats: z.array(z.object({ kind: z.enum(TICKET_KINDS), ticketLength: z.int(), validationLength: z.int() })),
  partnerScopes: z
    .array(z.enum(PARTNER_SCOPES))
    .nullable()
    .describe("What the calling page's origin may do. Null where it is not a partner's."),
});
export type ClubInfo = z.output<typeof clubInfo>;

export const clubCalls = {
  "GET /club": {
    summary: "The club's public settings",
    access: "anyone",
    pages: "everyOrigin",
    passive: true,
    answer: clubInfo,
  },
} as const satisfies CallContracts;
