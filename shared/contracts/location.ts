import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { instant } from "./fields.ts";

export const locationCalls = {
  "POST /location-checks": {
    summary: "Have the browser's position judged. Inside the region, this sign-in gets a pass",
    access: "player",
    pages: "everyPartner",
    body: z.object({
      latitude: z.number().min(-90).max(90),
      longitude: z.number().min(-180).max(180),
      accuracy: z.number().min(0).describe("In metres."),
    }),
    status: 201,
    answer: z.object({ passUntil: instant }),
    refusals: ["location.outside", "location.unavailable"],
  },
  "GET /clearance": {
    summary: "Ask beforehand whether redeeming, free entry or buying would be refused for identity or location",
    access: "player",
    pages: "everyPartner",
    passive: true,
    query: z.object({
      need: z.enum(["both", "identity"]).default("both").describe("`identity` is what a prize claim needs."),
    }),
    status: 204,
    refusals: ["identity.required", "location.required"],
  },
} as const satisfies CallContracts;
