// Plaid's requests, with the limits that its API reference gives.
import { z } from "zod";

const words = (most: number): z.ZodString => z.string().max(most).regex(/\S/);
const withLetter = (most: number): z.ZodString => z.string().max(most).regex(/\p{L}/u);

const address = z
  .strictObject({
    street: withLetter(80).nullish(),
    street2: words(50).nullish(),
    city: withLetter(100).nullish(),
    region: z.string().nullish(),
    postal_code: z
      .string()
      .regex(/^[a-z\d]{2,10}$/i)
      .nullish(),
    country: z.string().regex(/^[A-Z]{2}$/),
  })
  .refine(({ country, postal_code }) => country !== "US" || !postal_code || /^\d{5}$/.test(postal_code));

const user = z.strictObject({
  name: z.strictObject({ given_name: words(100), family_name: words(100) }).nullish(),
  date_of_birth: z.iso.date().optional(),
  email_address: z.string().includes("@").optional(),
  phone_number: z.e164().nullish(),
  address: address.nullish(),
  id_number: z.strictObject({ type: z.literal("us_ssn_last_4"), value: z.string().regex(/^\d{4}$/) }).nullish(),
});

const common = { client_user_id: words(128), template_id: z.string(), user: user.nullish() };
const flag = z.boolean();

export const createRequest = z.strictObject({
  ...common,
  is_shareable: flag,
  gave_consent: flag,
  is_idempotent: flag.nullish(),
});

export const retryRequest = z
  .strictObject({
    ...common,
    is_shareable: flag.nullish(),
    strategy: z.enum(["reset", "incomplete", "infer", "custom"]),
    steps: z
      .strictObject({ verify_sms: flag, kyc_check: flag, documentary_verification: flag, selfie_check: flag })
      .nullish(),
  })
  .refine(({ strategy, steps }) => (strategy === "custom") === Boolean(steps), { path: ["steps"] });

export const getRequest = z.strictObject({ identity_verification_id: z.string() });
export const keyRequest = z.strictObject({ key_id: z.string() });
