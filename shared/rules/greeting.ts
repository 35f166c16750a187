import { type ClubDay, clubDay, clubHour, endOfMonth, HOUR_MS } from "./club-time.ts";

export const PARTS_OF_DAY = ["morning", "afternoon", "evening"] as const;

export function partOfDay(now: Date, timeZone: string): (typeof PARTS_OF_DAY)[number] {
  const hour = clubHour(now, timeZone);
  if (hour < 12) return "morning";
  return hour <= 17 ? "afternoon" : "evening";
}

/** In a year with no 29 February, that day comes round on 1 March. */
function comesRound(day: ClubDay, today: ClubDay): boolean {
  const year = today.slice(0, 4);
  const thisYears = year + day.slice(4);
  const isMissing = thisYears > endOfMonth(`${thisYears.slice(0, 7)}-01`);
  return today > day && today === (isMissing ? `${year}-03-01` : thisYears);
}

/** A birthday comes before the anniversary of joining, where they fall together. */
export function occasionOf(
  player: { birthDate: ClubDay; registeredAt: Date },
  now: Date,
  timeZone: string,
): "birthday" | "anniversary" | null {
  const today = clubDay(now, timeZone);
  if (comesRound(player.birthDate, today)) return "birthday";
  return comesRound(clubDay(player.registeredAt, timeZone), today) ? "anniversary" : null;
}

/** The first message that does not rotate, or else the one whose hour it is. Every node picks the same. */
export function messageOfTheHour<Message extends { rotates: boolean }>(
  messages: Message[],
  now: Date,
): Message | undefined {
  return messages.find(({ rotates }) => !rotates) ?? messages[Math.floor(now.getTime() / HOUR_MS) % messages.length];
}
