import type { NewGame } from "#server/features/games/index.ts";
import { addDays, type ClubDay } from "#shared/rules/club-time.ts";
import type { TicketKind } from "#shared/rules/ticket-code.ts";
import { FAST_PLAY, type InstantGame, PLAY_STYLES, SCRATCHERS } from "./catalogue/instant-games.ts";
import { NUMBER_GAMES, type NumberGame } from "./catalogue/number-games.ts";
import { instantPrizes, NUMBER_GAME_PRIZES } from "./catalogue/prize-tables.ts";
import { TAGS } from "./catalogue/tags.ts";

/** Games that are in a running promotion and have no bonus or hold. */
export const PLAIN_GAME: Record<TicketKind, number> = { scratch: 1401, draw: 201, quickCard: 700 };
export const DOUBLE_POINTS_GAME = 1412;
export const HELD_POINTS_GAME = 1411;
export const ENDED_GAME = 1414;
const FEATURED_GAME = 202;
/** How long after its last day on sale a game's tickets can still be entered. */
const DAYS_TO_ENTER = 180;

/** The progressive games, with the dollars that each jackpot starts from. */
export const STARTING_JACKPOTS: Record<number, number> = { 201: 1_000_000, 202: 20_000_000, 502: 25_000 };

export const SAMPLE_GAME_IDS = [...SCRATCHERS, ...FAST_PLAY, ...NUMBER_GAMES].map(({ id }) => id);

function basics(
  { id, name, dollars, daysOnSale, tags }: InstantGame | NumberGame,
  today: ClubDay,
): Omit<NewGame, "type"> {
  const jackpot = STARTING_JACKPOTS[id];
  return {
    id,
    name: { en: name },
    priceCents: dollars * 100,
    imageUrl: `/demo/art/games/${id}.svg`,
    startsOn: addDays(today, -daysOnSale),
    tags: tags.map((tag) => TAGS[tag]),
    holdHours: id === HELD_POINTS_GAME ? 24 : 0,
    ...(jackpot && { topPrizeType: "progressive", topPrizeCents: jackpot * 100 }),
    ...(id === FEATURED_GAME && { featured: true, resultsMonths: 12 }),
  };
}

function instantGame(game: InstantGame, type: "instant" | "fastPlay", today: ClubDay): NewGame {
  const { id, about, play, daysLeft } = game;
  const { prizes, overallOdds } = instantPrizes(game, type === "instant");
  const jackpot = { amountCents: null, label: { en: "Jackpot", es: "Acumulado" } };
  return {
    ...basics(game, today),
    type,
    description: { en: about[0], es: about[1] },
    howToPlay: PLAY_STYLES[play],
    overallOdds,
    prizes: prizes.map((prize, place) => (place === 0 && STARTING_JACKPOTS[id] ? { ...prize, ...jackpot } : prize)),
    ...(daysLeft && {
      salesEndOn: addDays(today, daysLeft),
      endsOn: addDays(today, daysLeft + (id === ENDED_GAME ? 0 : DAYS_TO_ENTER)),
    }),
  };
}

export function sampleGames(today: ClubDay): NewGame[] {
  return [
    ...SCRATCHERS.map((game) => instantGame(game, "instant", today)),
    ...FAST_PLAY.map((game) => instantGame(game, "fastPlay", today)),
    ...NUMBER_GAMES.map((game) => {
      const { type, description, howToPlay } = game;
      return { ...basics(game, today), ...NUMBER_GAME_PRIZES[game.id], type, description, howToPlay };
    }),
  ];
}
