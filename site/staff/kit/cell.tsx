import type { ReactNode } from "react";
import type { Shape } from "#shared/contracts/shape.ts";
import type { Localised } from "#shared/i18n/language.ts";
import type { Words } from "#shared/i18n/staff/words.ts";
import { dayAndTime, formats, say, shortDay, text } from "./context.ts";
import { isMoney } from "./form/values.ts";
import { nameOfValue } from "./wording.ts";

/** A value as its shape says that it should read. */
export function showValue(value: unknown, shape: Shape | undefined, path: string, words: Words | undefined): ReactNode {
  if (value === null || value === undefined || value === "") return "—";
  if (typeof value === "boolean") return value ? text.yes : text.no;
  if (shape?.kind === "choice") return nameOfValue(words, path, value as string);
  if (shape?.kind === "wording") return say(value as Localised);
  if (Array.isArray(value)) {
    const item = shape?.kind === "list" ? shape.item : undefined;
    return value.map((each) => showValue(each, item, path, words)).join(", ") || "—";
  }
  if (typeof value === "number") {
    if (isMoney(path)) return formats.money(value);
    return /(^id|Ids?|Number)$/.test(path) ? String(value) : formats.number(value);
  }
  const control = shape?.kind === "text" && shape.control;
  if (control === "instant") return dayAndTime(value as string);
  return control === "day" ? shortDay(value as string) : String(value);
}
