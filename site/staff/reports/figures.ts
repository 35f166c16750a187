import { reportText } from "#shared/i18n/staff/reports.ts";
import type { Figure } from "#shared/rules/reports.ts";
import { formats, language } from "../kit/index.ts";

export const text = reportText[language];

const locale = `${language}-US`;
const COMPACT = new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 3 });
const PERCENT = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const MONTH_AND_DAY = new Intl.DateTimeFormat(locale, { timeZone: "UTC", month: "short", day: "numeric" });
const WITH_YEAR = new Intl.DateTimeFormat(locale, { timeZone: "UTC", dateStyle: "medium" });

export const shortDay = (day: string): string => MONTH_AND_DAY.format(new Date(day));
export const fullDay = (day: string): string => WITH_YEAR.format(new Date(day));

const signOf = (value: number): string => (value < 0 ? "−" : "");

export function showFigure(name: Figure, value: number | null | undefined): string {
  if (value === null || value === undefined) return "—";
  if (name.endsWith("Percent")) return `${name === "marginPercent" ? "±" : ""}${PERCENT.format(value)}%`;
  return signOf(value) + (name.endsWith("Cents") ? formats.money : formats.number)(Math.abs(value));
}

/** Short enough for an axis. */
export function showTick(name: Figure, value: number): string {
  const size = Math.abs(value);
  return signOf(value) + (name.endsWith("Cents") ? `$${COMPACT.format(size / 100)}` : COMPACT.format(size));
}
