import { MINUTE_MS } from "./club-time.ts";

/** A stretch of play for prizes, which the reminder sums up. Instants are in milliseconds. */
export interface Sitting {
  startedAt: number;
  lastPlayAt: number;
  /** At first, when it started. */
  remindedAt: number;
  wagered: number;
  won: number;
}

/** A sitting ends once its player has stayed away for two reminders' worth of time. */
function isOver(sitting: Sitting, now: number, reminderMinutes: number): boolean {
  return now - sitting.lastPlayAt > 2 * reminderMinutes * MINUTE_MS;
}

export function withPlay(
  earlier: Sitting | null,
  { wagered, won }: Pick<Sitting, "wagered" | "won">,
  now: number,
  reminderMinutes: number,
): Sitting {
  if (!earlier || isOver(earlier, now, reminderMinutes)) {
    return { startedAt: now, lastPlayAt: now, remindedAt: now, wagered, won };
  }
  return { ...earlier, lastPlayAt: now, wagered: earlier.wagered + wagered, won: earlier.won + won };
}

/** Somebody who has not played since the last reminder is left in peace. */
export function isReminderDue(sitting: Sitting, now: number, reminderMinutes: number): boolean {
  const { lastPlayAt, remindedAt } = sitting;
  return (
    lastPlayAt >= remindedAt &&
    now - remindedAt >= reminderMinutes * MINUTE_MS &&
    !isOver(sitting, now, reminderMinutes)
  );
}
