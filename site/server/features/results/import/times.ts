import { BadValue, quoted } from "#server/platform/csv/faults.ts";
import { type ClubDay, clubInstant, DAY_MS, HOUR_MS } from "#shared/rules/club-time.ts";
import { type DrawSchedule, drawsBetween } from "#shared/rules/draw-schedule.ts";

const PARTS_OF_DAY: [time: string, words: RegExp][] = [
  ["10:00", /^(morning|morn|mañana)$/],
  ["12:00", /^(midday|mid|noon|day|daytime|matinee|mediodía|m|d)$/],
  ["15:00", /^(afternoon|tarde)$/],
  ["19:00", /^(evening|eve|e)$/],
  ["22:00", /^(night|nite|noche|n)$/],
  ["23:30", /^latenight$/],
];
/** Further than this from its usual hour, a scheduled draw is not the one that the word means. */
const NEAR_MS = 4 * HOUR_MS;

const CLOCK =
  /^(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?)?(?:\s*([ap])\.?\s?m\.?)?\s*(Z|UTC|GMT|[+-]\d\d:?\d\d|[ECMP][SD]?T)?$/i;
const ZONES = { E: "America/New_York", C: "America/Chicago", M: "America/Denver", P: "America/Los_Angeles" };

function usualTime(text: string): string | undefined {
  const word = text.toLowerCase().replace(/draw(ing)?|[\s()-]/g, "");
  return PARTS_OF_DAY.find(([, words]) => words.test(word))?.[0];
}

export const isPartOfDay = (text: string): boolean => usualTime(text) !== undefined;

/** What a database or a spreadsheet adds to a bare date. */
export const isMidnight = (text: string): boolean => /^(0?0:00(:00(\.0+)?)?(?!\d|:)|12:00(:00)?\s*am)/i.test(text);

function instantIn(zone: string | undefined, day: ClubDay, time: string, clubZone: string): Date {
  if (!zone) return clubInstant(day, time, clubZone);
  // `ET` changes with the season. `EST` and `EDT` are fixed offsets, which `Date` knows.
  const region = /^[ECMP]T$/.test(zone) && ZONES[zone[0] as keyof typeof ZONES];
  return region ? clubInstant(day, time, region) : new Date(`${day} ${time} ${zone}`);
}

/** `7:30 PM`, `19:30:00`, `10:59 PM ET`, or a word such as `Midday`, which takes its time from the schedule. */
export function drawTime(day: ClubDay, text: string, schedule: DrawSchedule, timeZone: string): Date {
  const usual = usualTime(text);
  if (usual) {
    const at = clubInstant(day, usual, timeZone);
    const start = clubInstant(day, "00:00", timeZone).getTime();
    const gap = (draw: Date): number => Math.abs(draw.getTime() - at.getTime());
    const draws = drawsBetween(schedule, new Date(start), new Date(start + DAY_MS - 1), timeZone);
    return draws.filter((draw) => gap(draw) <= NEAR_MS).sort((first, second) => gap(first) - gap(second))[0] ?? at;
  }

  const [, hours, minutes, seconds = "00", half, zone] = CLOCK.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const time = `${String(hour).padStart(2, "0")}:${minutes ?? "00"}:${seconds}`;
  const isTime = (minutes || half) && Number(hours) <= (half ? 12 : 23) && /^\d\d(:[0-5]\d){2}$/.test(time);
  const instant = isTime ? instantIn(zone?.toUpperCase(), day, time, timeZone) : null;
  if (instant?.getTime() || instant?.getTime() === 0) return instant;
  throw new BadValue(`${quoted(text)} is not a time such as 7:30 PM, 19:30, Midday or Evening.`);
}
