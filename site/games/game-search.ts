import { type FilterChoices, GAME_ORDERS, type GameOrder, MAX_SEARCH_LENGTH } from "#shared/contracts/games.ts";
import type { Input } from "#shared/contracts/index.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { gamesText } from "#shared/i18n/games.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { GAME_STATUSES } from "#shared/rules/game-status.ts";
import type { GameType } from "#shared/rules/game-types.ts";
import { TOP_PRIZE_RANGES, type TopPrizeBand } from "#shared/rules/top-prize-bands.ts";
import { addressWith } from "../paged-list.ts";
import type { Visit } from "../visit.ts";

type FilterName = keyof (typeof gamesText)["en"]["groups"];
type Choice = [value: string, label: string];

/** The catalogue's filters as an address sets them. */
export interface GameSearch {
  groups: { name: FilterName; heading?: string; choices: { value: string; label: string; isChosen: boolean }[] }[];
  words: string;
  sort: GameOrder;
  query: Input<"GET /games">["query"];
  /** Each filter in force, with the address that lacks it. */
  removals: { label: string; address: string }[];
}

function choicesOf(offered: FilterChoices, { club, language }: Visit): [FilterName, Choice[]][] {
  const text = gamesText[language];
  const { money } = formatsFor(language, club.timeZone);
  const bandLabel = (band: TopPrizeBand): string => {
    if (band === "other") return text.otherPrize;
    const [least, limit] = TOP_PRIZE_RANGES[band];
    if (least === 0) return text.under(money(limit * 100));
    return limit === Infinity ? text.andUp(money(least * 100)) : `${money(least * 100)}–${money((limit - 1) * 100)}`;
  };
  return [
    ["type", offered.types.map((type) => [type, text.types[type].title])],
    ["status", GAME_STATUSES.map((status) => [status, text.statuses[status]])],
    ["price", offered.pricesCents.map((cents) => [`${cents}`, money(cents)])],
    ["topPrize", offered.topPrizes.map((band) => [band, bandLabel(band)])],
    ["tag", offered.tags.map((tag) => [tag.en, inLanguage(tag, language)])],
  ];
}

type Group = GameSearch["groups"][number];

/** Tags stand under their types' headings, and those with no type come last. */
function byTagType(group: Group, { tagTypes }: FilterChoices, { language }: Visit): Group[] {
  if (group.name !== "tag") return [group];
  const choicesOfType = Map.groupBy(group.choices, ({ value }) => tagTypes.find(({ tags }) => tags.includes(value)));
  return [...tagTypes, undefined].map((type) => ({
    name: "tag",
    heading: type && inLanguage(type.name, language),
    choices: choicesOfType.get(type) ?? [],
  }));
}

/** A value that no game has is ignored, so an old link still shows a list. */
export async function gameSearch(url: URL, visit: Visit, type?: GameType): Promise<GameSearch> {
  const { searchParams } = url;
  const offered = await visit.call("GET /game-filters", { query: { type } });
  const groups = choicesOf(offered, visit).map(([name, choices]) => ({
    name,
    choices: choices.map(([value, label]) => ({ value, label, isChosen: searchParams.has(name, value) })),
  }));
  const words = (searchParams.get("q") ?? "").replaceAll("\0", "").trim().slice(0, MAX_SEARCH_LENGTH).toWellFormed();
  const sort = GAME_ORDERS.find((order) => order === searchParams.get("sort")) ?? "newest";

  const lists: Partial<Record<FilterName, string>> = {};
  const removals = words ? [{ label: `“${words}”`, address: addressWith(url, { q: null, page: null }) }] : [];
  for (const { name, choices } of groups) {
    const chosen = choices.filter(({ isChosen }) => isChosen);
    const values = chosen.map(({ value }) => value);
    lists[name] = values.join();
    for (const [place, { label }] of chosen.entries()) {
      removals.push({ label, address: addressWith(url, { [name]: values.toSpliced(place, 1), page: null }) });
    }
  }
  const query = { ...lists, type: type ?? lists.type, q: words, sort, lang: visit.language };
  return { groups: groups.flatMap((group) => byTagType(group, offered, visit)), words, sort, removals, query };
}
