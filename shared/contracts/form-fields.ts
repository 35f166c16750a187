// Schemas that also tell the staff console which control to offer.
import { z } from "zod";
import { databaseInteger, localPath, text, wording } from "./fields.ts";

export const markdown = (maxLength: number): ReturnType<typeof wording> =>
  wording(maxLength).meta({ "x-control": "markdown" });

export const longText = (maxLength: number): z.ZodString => text(maxLength).meta({ "x-control": "long" });

/** The path of a picture, which staff can upload. */
export const image = localPath.meta({ "x-control": "image" });

export const secret = text(1024).min(1).meta({ "x-control": "secret" });

/** The id of an item of this list. The list takes `searching`, and its items have an `id` and a `name`. */
export function picked(list: `GET /staff/${string}`): z.ZodInt {
  return databaseInteger.meta({ "x-picks": list });
}

/** The body of a call that replaces a few values. The console's form sends `was` by itself. */
export function replacing<Values extends z.ZodObject>(
  values: Values,
): z.ZodObject<Values["shape"] & { was: z.ZodOptional<Values> }> {
  const was = values.optional().describe("The values as they were read. If they have changed since, nothing is done.");
  return values.extend({ was }) as never;
}

export const searching = {
  q: text(200).trim().optional(),
  ids: z
    .string()
    .regex(/^\d{1,15}(,\d{1,15}){0,99}$/, "Must be up to 100 ids, with commas between")
    .optional()
    .meta({ "x-control": "hidden" }),
};
