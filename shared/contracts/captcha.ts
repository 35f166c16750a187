import { z } from "zod";
import type { CallContracts } from "./call.ts";

/** For the body of a call that `spendCaptcha` guards. */
export const captcha = z
  .string()
  .max(2000)
  .describe("Base64 of the JSON `{challenge, solution}`, for a challenge from `GET /captcha`. It works once.");

export const captchaCalls = {
  "GET /captcha": {
    summary: "An ALTCHA proof-of-work challenge, good for 20 minutes",
    access: "anyone",
    pages: "everyPartner",
    passive: true,
    answer: z.object({
      parameters: z.looseObject({
        algorithm: z.string(),
        nonce: z.string(),
        salt: z.string(),
        cost: z.int(),
        keyLength: z.int(),
        keyPrefix: z.string(),
      }),
      signature: z.string(),
    }),
  },
} as const satisfies CallContracts;
