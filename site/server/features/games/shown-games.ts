import type { Club } from "#server/platform/club.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { GameDetails, Jackpot, ListedGame } from "#shared/contracts/games.ts";
import { addDays, type ClubDay, endOfMonth, placeInRange } from "#shared/rules/club-time.ts";
import { gameStatuses } from "#shared/rules/game-status.ts";
import { catalogue, type Game, summaryOf } from "./catalogue.ts";
import { currentJackpot, openJackpots } from "./jackpots.ts";

export interface ShownGame {
  game: Game;
  listed: ListedGame;
}

function listedGame(game: Game, open: Jackpot[], today: ClubDay): ListedGame {
  const { description, mobileImageUrl, externalUrl, topPrizeType, tags } = game;
  const [salesStartOn, salesEndOn] = [game.salesStartOn ?? game.startsOn, game.salesEndOn ?? game.endsOn];
  const jackpot = topPrizeType === "progressive" ? currentJackpot(game, open, today) : undefined;
  const largestPrize = Math.max(0, ...game.prizes.map((prize) => prize.amountCents ?? 0));
  return {
    ...summaryOf(game),
    description,
    mobileImageUrl,
    externalUrl,
    statuses: gameStatuses(today, salesStartOn, salesEndOn),
    salesStartOn,
    salesEndOn,
    takesEntries: game.takesEntries && placeInRange(today, game.startsOn, game.endsOn) === "within",
    topPrizeCents: jackpot?.amountCents ?? game.topPrizeCents ?? (largestPrize || null),
    topPrizeType,
    jackpot: jackpot ? { date: jackpot.date, cashCents: jackpot.cashCents } : null,
    tags,
  };
}

/** Worked out again only when the games, the jackpots or the day have changed. */
const worked = new WeakMap<object, { jackpots: object; today: ClubDay; shown: ShownGame[] }>();

/** The games that have a page for this caller: active, announced, and of a type that is switched on. */
async function shownGames(club: Club, caller: Caller | null): Promise<ShownGame[]> {
  const [{ games }, jackpots] = await Promise.all([catalogue.get(club), openJackpots.get(club)]);
  const today = club.today();
  let known = worked.get(games);
  if (known?.jackpots !== jackpots || known.today !== today) {
    const shown = [...games.values()]
      .map((game) => ({ game, listed: listedGame(game, jackpots.get(game.id) ?? [], today) }))
      .filter(({ game, listed }) => game.active && listed.statuses.length > 0);
    known = { jackpots, today, shown };
    worked.set(games, known);
  }
  const override = caller?.kind === "player" ? caller.flagOverrides.QUICKDRAW_V1 : undefined;
  if (override ?? club.settings.flags.QUICKDRAW_V1) return known.shown;
  return known.shown.filter(({ game }) => game.type !== "quickDraw");
}

const isOnSale = ({ listed }: ShownGame): boolean => listed.statuses.includes("active");

/** The games that lists offer. One leaves them when its replacement goes on sale, and keeps its page. */
export async function listedGames(club: Club, caller: Caller | null): Promise<ShownGame[]> {
  const shown = await shownGames(club, caller);
  const replaced = new Set(shown.filter(isOnSale).map(({ game }) => game.replaces));
  return shown.filter(({ game }) => !replaced.has(game.id));
}

/** The same day of the month so many months ago, or that month's last. */
function resultsFrom({ resultsMonths }: Game, today: ClubDay): ClubDay | null {
  if (resultsMonths === null) return null;
  const lastDay = endOfMonth(today, -resultsMonths);
  return addDays(lastDay, Math.min(0, Number(today.slice(8)) - Number(lastDay.slice(8))));
}

/** Refuses a game that has no page. */
export async function shownGame(club: Club, caller: Caller | null, id: number): Promise<ShownGame> {
  return (await shownGames(club, caller)).find(({ game }) => game.id === id) ?? refuse("game.unavailable");
}

export async function gameDetails(club: Club, caller: Caller | null, id: number): Promise<GameDetails> {
  const { game, listed } = await shownGame(club, caller, id);
  const replacement = (await shownGames(club, caller)).find((each) => each.game.replaces === id && isOnSale(each));
  return {
    ...listed,
    howToPlay: game.howToPlay,
    overallOdds: game.overallOdds,
    prizes: game.prizes,
    lastEntryOn: game.takesEntries ? game.endsOn : null,
    resultsFrom: resultsFrom(game, club.today()),
    replacedBy: replacement ? summaryOf(replacement.game) : null,
  };
}

/** The range, cut to the months of results that the game shows. */
export function withinMonthsShown<Range extends { from?: ClubDay | undefined }>(
  club: Club,
  game: Game,
  range: Range,
): Range {
  const earliest = resultsFrom(game, club.today());
  return earliest && earliest > (range.from ?? "") ? { ...range, from: earliest } : range;
}
