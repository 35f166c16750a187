import { z } from "zod";
import { FLAGS } from "../rules/flags.ts";
import { PARTNER_SCOPES } from "../rules/partner-origin.ts";
import { TICKET_KINDS } from "../rules/ticket-code.ts";
import type { CallContracts } from "./call.ts";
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
  }).shape,
  isDemo: z.boolean(),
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
