import type { Club } from "#server/platform/club.ts";
import type { GameDrawing } from "#shared/contracts/promotions.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import type { Game } from "../games/index.ts";
import { unclosedDrawings } from "./open-drawings.ts";

/** The drawings that a game's tickets enter now or will enter, soonest to close first. */
export async function gameDrawings(club: Club, game: Game): Promise<GameDrawing[]> {
  const now = club.now();
  const dayOf = (instant: Date): string => clubDay(instant, club.settings.timeZone);
  const canEnter = (opensAt: Date, closesAt: Date): boolean =>
    game.takesEntries &&
    (!game.endsOn || game.endsOn >= dayOf(opensAt > now ? opensAt : now)) &&
    (!game.startsOn || game.startsOn <= dayOf(new Date(closesAt.getTime() - 1)));
  return (await unclosedDrawings.get(club))
    .filter(
      ({ gameIds, opensAt, closesAt }) => gameIds.includes(game.id) && closesAt > now && canEnter(opensAt, closesAt),
    )
    .map(({ kind, prizes, number, opensAt, closesAt, drawsAt, ...promotion }) => ({
      ...promotion,
      entriesOpenAt: opensAt.toISOString(),
      entriesCloseAt: closesAt.toISOString(),
    }));
}
