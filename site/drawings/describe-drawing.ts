import type { DrawingSummary } from "#shared/contracts/drawings.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage, type Localised } from "#shared/i18n/language.ts";
import { promotionText } from "#shared/i18n/promotions.ts";
import { clubDay, lastMoment } from "#shared/rules/club-time.ts";
import { type DrawingStatus, drawingStatus } from "#shared/rules/drawing-status.ts";
import type { Visit } from "../visit.ts";

/** With its year. */
export function dayOf(instant: string, { language, club }: Visit): string {
  return formatsFor(language, club.timeZone).day(clubDay(new Date(instant), club.timeZone));
}

export function fullTime(instant: string, visit: Visit): string {
  return `${dayOf(instant, visit)}, ${formatsFor(visit.language, visit.club.timeZone).time(instant)}`;
}

export function prizeInWords(prize: { prizeName: Localised; valueCents: number }, { language, club }: Visit): string {
  return `${inLanguage(prize.prizeName, language)} (${formatsFor(language, club.timeZone).money(prize.valueCents)})`;
}

/** Its status, and the one date that matters most in it. */
export function describeDrawing(
  { entriesOpenAt, entriesCloseAt }: DrawingSummary,
  visit: Visit,
): { status: DrawingStatus; when: string } {
  const text = promotionText[visit.language];
  const { dayAndTime } = formatsFor(visit.language, visit.club.timeZone);
  const status = drawingStatus(new Date(visit.now), new Date(entriesOpenAt), new Date(entriesCloseAt));
  if (status === "comingSoon") return { status, when: text.opens(dayAndTime(entriesOpenAt)) };
  const last = lastMoment(entriesCloseAt);
  return { status, when: status === "completed" ? text.closed(dayOf(last, visit)) : text.closes(dayAndTime(last)) };
}
