import type { DrawResult } from "#shared/contracts/results.ts";
import { gameResultsText } from "#shared/i18n/game-results.ts";
import type { Visit } from "../visit.ts";

const DAY = { timeZone: "UTC", weekday: "short", month: "short", day: "numeric", year: "numeric" } as const;
/** A format takes far longer to make than to use, and a page lists up to a hundred draws. */
const formats = new Map<string, Record<"day" | "time", Intl.DateTimeFormat>>();

/** A draw's day, then its time, its number and any correction. */
export function describeDraw(result: DrawResult, { club, language }: Visit): { day: string; details: string[] } {
  const { timeZone } = club;
  const key = `${language} ${timeZone}`;
  const format = formats.get(key) ?? {
    day: new Intl.DateTimeFormat(`${language}-US`, DAY),
    time: new Intl.DateTimeFormat(`${language}-US`, {
      timeZone,
      hour: "numeric",
      minute: "2-digit",
      timeZoneName: "short",
    }),
  };
  formats.set(key, format);

  const text = gameResultsText[language];
  const details = [
    result.drawnAt && format.time.format(new Date(result.drawnAt)),
    result.drawNumber !== null && text.draw(result.drawNumber),
    result.corrected && text.corrected,
  ];
  return {
    day: format.day.format(new Date(result.date)),
    details: details.filter((detail) => typeof detail === "string"),
  };
}
