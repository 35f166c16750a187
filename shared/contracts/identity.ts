import { z } from "zod";
import { ATTEMPT_KINDS, IDENTITY_STATES, MAX_DOCUMENT_BYTES, REJECTION_REASONS } from "../rules/identity.ts";
import type { CallContracts } from "./call.ts";

const identity = z.object({
  state: z.enum(IDENTITY_STATES),
  attemptsLeft: z.int(),
  open: z.array(z.enum(ATTEMPT_KINDS)).describe("What the player may start now."),
  provider: z.string().nullable().describe("Its name. Null where staff review every document."),
  scanUrl: z.string().nullable().describe("The provider's page, while it waits for the player."),
  reason: z.enum(REJECTION_REASONS).nullable().describe("Why staff turned the last document down."),
});
export type Identity = z.output<typeof identity>;

const START_REFUSALS = ["identity.notOpen", "identity.profileIncomplete", "identity.tooMany"] as const;
const PROVIDER_REFUSALS = [...START_REFUSALS, "identity.detailsRejected", "identity.providerUnavailable"] as const;

export const identityCalls = {
  "GET /me/identity": {
    summary: "Where verification stands. While the provider is at work, ask every 5 seconds",
    access: "player",
    passive: true,
    answer: identity,
  },
  "POST /me/identity/checks": {
    summary: "Have the provider check the profile's name, birth date, address and phone. Sending this is consent",
    access: "player",
    body: z.object({
      ssnLast4: z
        .string()
        .regex(/^\d{4}$/, "Must be 4 digits")
        .optional()
        .describe("Goes to the provider, and is neither stored nor logged."),
    }),
    status: 201,
    answer: identity,
    refusals: PROVIDER_REFUSALS,
  },
  "POST /me/identity/scans": {
    summary: "Once the checks are used up, start a scan of a document on the provider's page",
    access: "player",
    status: 201,
    answer: identity,
    refusals: PROVIDER_REFUSALS,
  },
  "POST /me/identity/documents": {
    summary: "Send staff a photo of an identity document, in place of any that is waiting",
    access: "player",
    file: true,
    maxBodyBytes: MAX_DOCUMENT_BYTES,
    status: 201,
    answer: identity,
    refusals: [...START_REFUSALS, "upload.notImage", "upload.tooDetailed"],
  },
  "POST /identity-notices": {
    summary: "The identity provider's signed webhook",
    access: "anyone",
    duringOutage: true,
    file: true,
    status: 200,
    answer: z.object({}),
    refusals: ["identity.noticeInvalid", "identity.providerUnavailable"],
  },
} as const satisfies CallContracts;
