import type { FilterChoices, GameFilters, GameOrder, ListedGame } from "#shared/contracts/games.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { GAME_TYPES } from "#shared/rules/game-types.ts";
import { TOP_PRIZE_BANDS, topPrizeBands } from "#shared/rules/top-prize-bands.ts";
import type { ShownGame } from "./shown-games.ts";

type Comparison = (first: ListedGame, second: ListedGame) => number;

const alphabet = new Intl.Collator("en", { numeric: true });
const descending = (first: string, second: string): number => Number(first < second) - Number(first > second);
const newestFirst: Comparison = (first, second) =>
  descending(first.salesStartOn ?? "", second.salesStartOn ?? "") || second.id - first.id;

function comparison(order: GameOrder, language: Language): Comparison {
  const orders: Record<GameOrder, Comparison> = {
    newest: newestFirst,
    topPrize: (first, second) => (second.topPrizeCents ?? 0) - (first.topPrizeCents ?? 0),
    price: (first, second) => (first.priceCents ?? Infinity) - (second.priceCents ?? Infinity),
    name: (first, second) => alphabet.compare(inLanguage(first.name, language), inLanguage(second.name, language)),
  };
  const hasEnded = (game: ListedGame): number => Number(game.statuses.includes("ended"));
  return (first, second) =>
    hasEnded(first) - hasEnded(second) || orders[order](first, second) || newestFirst(first, second);
}

/** Without case, accents or punctuation, so that `pinata` finds "Piñata" and `7s` finds "7's". */
function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}\s]/gu, "")
    .toLowerCase();
}

function hasWords({ id, name, tags }: ListedGame, words: string[]): boolean {
  if (words.length === 0) return true;
  const text = searchable([id, ...[name, ...tags].flatMap(({ en, es = "" }) => [en, es])].join(" "));
  return words.every((word) => text.includes(word));
}

function hasAny<Value>(wanted: Value[] | undefined, values: (Value | null)[]): boolean {
  return !wanted?.length || wanted.some((value) => values.includes(value));
}

/** Of the games that staff have featured, the newest that has not ended. */
function featuredGame(games: ShownGame[]): ListedGame | undefined {
  const candidates = games.filter(({ game, listed }) => game.featured && !listed.statuses.includes("ended"));
  return candidates.map(({ listed }) => listed).sort(newestFirst)[0];
}

export function searchGames(
  games: ShownGame[],
  { type, status = ["active"], price, topPrize, tag, q = "", featured, sort }: GameFilters & { sort: GameOrder },
  language: Language,
): ListedGame[] {
  const words = searchable(q).split(/\s+/).filter(Boolean);
  const theFeatured = featuredGame(games);
  const matches = (game: ListedGame): boolean =>
    hasAny(type, [game.type]) &&
    hasAny(status, game.statuses) &&
    hasAny(price, [game.priceCents]) &&
    hasAny(topPrize, topPrizeBands(game.topPrizeCents)) &&
    hasAny(
      tag,
      game.tags.map(({ en }) => en),
    ) &&
    hasWords(game, words) &&
    (featured === undefined || featured === (game === theFeatured));
  return games
    .map(({ listed }) => listed)
    .filter(matches)
    .sort(comparison(sort, language));
}

export function filterChoices(games: ListedGame[]): Omit<FilterChoices, "tagTypes"> {
  const tags = new Map<string, ListedGame["tags"][number]>();
  // A tag keeps its Spanish if any game gives it one.
  for (const tag of games.flatMap((game) => game.tags)) if (!tags.get(tag.en)?.es) tags.set(tag.en, tag);
  const bands = new Set(games.flatMap((game) => topPrizeBands(game.topPrizeCents)));
  return {
    types: GAME_TYPES.filter((type) => games.some((game) => game.type === type)),
    pricesCents: [...new Set(games.flatMap((game) => game.priceCents ?? []))].sort((first, second) => first - second),
    topPrizes: TOP_PRIZE_BANDS.filter((band) => bands.has(band)),
    tags: [...tags.values()].sort((first, second) => alphabet.compare(first.en, second.en)),
  };
}

/** The type and each shared tag count alike. The nearer price settles a tie. */
export function relatedGames(game: ListedGame, games: ShownGame[]): ListedGame[] {
  const likeness = (other: ListedGame): number =>
    Number(other.type === game.type) + other.tags.filter(({ en }) => game.tags.some((tag) => tag.en === en)).length;
  const priceGap = (other: ListedGame): number => Math.abs((other.priceCents ?? 0) - (game.priceCents ?? 0));
  return games
    .map(({ listed }) => listed)
    .filter((other) => other.id !== game.id && other.statuses.includes("active") && likeness(other) > 0)
    .sort(
      (one, other) => likeness(other) - likeness(one) || priceGap(one) - priceGap(other) || newestFirst(one, other),
    );
}
