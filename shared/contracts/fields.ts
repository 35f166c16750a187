import { z } from "zod";
import { LANGUAGES } from "../i18n/language.ts";
import { isLink, sitePath } from "../rules/site-path.ts";

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength)
    .refine((value) => value.isWellFormed() && !value.includes("\0"), "Holds a character that is not text");
}

export const day = z.iso.date().refine((value) => value >= "1900", "Must be after 1900");
export const instant = z.iso.datetime({ offset: true });
export const language = z.enum(LANGUAGES);
export const databaseInteger = z.int().min(0).max(2_147_483_647);
export const idInPath = z.coerce.number<number | string>().pipe(databaseInteger);

/** Content in English, and in Spanish where staff have written it. */
export const localised = z.object({ en: text(10_000), es: text(10_000).optional() });

/** The same, where the English is required and both have a limit of their own. */
export function wording(maxLength: number): z.ZodObject<{ en: z.ZodString; es: z.ZodOptional<z.ZodString> }> {
  return z.strictObject({ en: text(maxLength).trim().min(1), es: text(maxLength).trim().optional() });
}

export const colour = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, "Must be a colour such as #b8401b")
  .meta({ "x-control": "colour" });

export const localPath = text(500).refine((value) => sitePath(value) !== null, "Must be a path of this site");
export const link = text(500).refine(isLink, "Must be an http(s) address or a path of this site");

/** A query parameter such as `a,b`. */
export function commaListOf<const Names extends readonly string[]>(names: Names): z.ZodType<Names[number][], string> {
  return z
    .string()
    .transform((list) => list.split(","))
    .pipe(z.array(z.enum(names as readonly string[])));
}

export const paging = {
  page: z.coerce.number<number | string>().int().min(0).max(1_000_000).default(0),
  size: z.coerce.number<number | string>().int().min(1).max(100).default(25),
};

export function listOf<Item extends z.ZodType>(item: Item): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodInt }> {
  return z.object({ items: z.array(item), total: z.int() });
}

export function orNull<Type extends z.ZodType>(type: Type): z.ZodDefault<z.ZodNullable<Type>> {
  return type.nullable().default(null);
}

export const publishingState = z.enum(["draft", "published"]).default("draft");
