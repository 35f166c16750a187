import { z } from "zod";
import { ADDRESS_PARTS, addressFaults } from "../rules/address.ts";
import { GENDERS, isName, tidyName } from "../rules/person.ts";
import { phoneDigits } from "../rules/phone.ts";
import { day, text } from "./fields.ts";

const name = text(200).refine(isName, "Must be a name of at most 30 letters").overwrite(tidyName);

export const password = text(1024).min(1);

const phone = z
  .string()
  .max(40)
  .trim()
  .refine((typed) => typed === "" || phoneDigits(typed) !== null, "Must be a phone number of ten digits")
  .nullable()
  .default(null)
  .transform((typed) => (typed ? phoneDigits(typed) : null));

export const address = z
  .object({
    address1: text(ADDRESS_PARTS.address1).trim(),
    apartmentNumber: text(ADDRESS_PARTS.apartmentNumber).trim().optional(),
    city: text(ADDRESS_PARTS.city).trim(),
    state: text(ADDRESS_PARTS.state).describe("A code from `GET /countries/{code}/states`."),
    country: text(ADDRESS_PARTS.country).describe("A code from `GET /countries`."),
    zipCode: text(ADDRESS_PARTS.zipCode).trim(),
  })
  .superRefine((parts, context) => {
    for (const part of addressFaults(parts))
      context.addIssue({ code: "custom", path: [part], message: "Is not valid" });
  });

export const gender = z.enum(GENDERS).nullable();

export const person = { firstName: name, lastName: name, birthDate: day, phone, gender: gender.default(null) };
