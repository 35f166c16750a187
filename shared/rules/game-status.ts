import { addDays, type ClubDay } from "./club-time.ts";

export const GAME_STATUSES = ["active", "new", "endingSoon", "upcoming", "ended"] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

/** How long a game is new, is ending soon, and is announced before it goes on sale. */
export const GAME_PERIOD_DAYS = 31;

/**
 * Every status that a game has today, the one to show first. A game on sale is `active`, and may be
 * new or ending soon besides. One that is too far off to announce has none.
 */
export function gameStatuses(today: ClubDay, firstDay: ClubDay | null, lastDay: ClubDay | null): GameStatus[] {
  if (lastDay && today > lastDay) return ["ended"];
  const horizon = addDays(today, GAME_PERIOD_DAYS);
  if (firstDay && today < firstDay) return firstDay <= horizon ? ["upcoming"] : [];
  const statuses: GameStatus[] = [];
  if (lastDay && lastDay < horizon) statuses.push("endingSoon");
  if (firstDay && today < addDays(firstDay, GAME_PERIOD_DAYS)) statuses.push("new");
  return [...statuses, "active"];
}
