import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import type { Lounge } from "#shared/contracts/lounge.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { revealGame } from "../reveals/index.ts";
import { nextBonusAt } from "./daily-bonus.ts";
import { gamesOf } from "./games.ts";

type Standing = NonNullable<Lounge["mine"]>;

/** Keeps the read short for someone who has played for years. Older ones can still be played from history. */
const RECENT_REVEALS = 50;

async function unfinishedPlay(club: Club, playerId: number): Promise<Standing["unfinished"]> {
  const recent = club.db
    .selectFrom("reveals")
    .selectAll()
    .where("playerId", "=", playerId)
    .orderBy("createdAt", "desc")
    .limit(RECENT_REVEALS);
  const play = await club.db
    .selectFrom(recent.as("recent"))
    .select(["id", "gameId", "wager"])
    .where("kind", "=", "arcade")
    .where("finishedAt", "is", null)
    .orderBy("createdAt", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!play?.wager) return null;
  const { frameUrl } = await revealGame(club, play.gameId);
  const game = gamesOf(club).find((each) => each.frameUrl === frameUrl);
  return game ? { revealId: play.id, gameId: game.id, wager: play.wager } : null;
}

export async function standingOf(club: Club, { playerId, excludedUntil }: PlayerCaller): Promise<Standing> {
  const today = club.today();
  const isExcluded = excludedUntil !== null && excludedUntil > club.now();
  const [bonusAt, unfinished] = await Promise.all([
    nextBonusAt(club, playerId, today),
    isExcluded ? null : unfinishedPlay(club, playerId),
  ]);
  return {
    today,
    nextBonusAt: bonusAt,
    excludedUntil: isExcluded ? clubDay(excludedUntil, club.settings.timeZone) : null,
    unfinished,
  };
}
