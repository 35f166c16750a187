import type { GameDetails, ListedGame } from "#shared/contracts/games.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { gamePageText } from "#shared/i18n/game-page.ts";
import { gamesText } from "#shared/i18n/games.ts";
import { gamePath } from "#shared/rules/game-types.ts";
import type { Visit } from "../visit.ts";

/** The attributes of a link to the game. A quick-draw game always opens the club's own page, which has its board. */
export function gameLink(game: ListedGame): { href: string; target?: "_blank"; rel?: string } {
  if (!game.externalUrl || game.type === "quickDraw") return { href: gamePath(game) };
  return { href: game.externalUrl, target: "_blank", rel: "noopener" };
}

export function topPrizeOf(game: ListedGame, { club, language }: Visit): { label: string; amount: string } | null {
  if (game.topPrizeCents === null) return null;
  const text = gamesText[language];
  const jackpotLabel = game.jackpot ? text.jackpot : text.jackpotFrom;
  return {
    label: game.topPrizeType === "progressive" ? jackpotLabel : text.topPrize,
    amount: formatsFor(language, club.timeZone).money(game.topPrizeCents),
  };
}

/** Those that the game has. */
export function factsOf(
  game: GameDetails,
  nextDrawAt: string | null | undefined,
  { club, language }: Visit,
): [name: string, value: string][] {
  const text = gamePageText[language];
  const { day, dayAndTime, money, number } = formatsFor(language, club.timeZone);
  const facts: [string, string | number | false | null | undefined][] = [
    [text.price, game.priceCents !== null && money(game.priceCents)],
    [text.overallOdds, game.overallOdds && text.oneIn(number(game.overallOdds))],
    [text.nextDraw, game.statuses.includes("active") && nextDrawAt && dayAndTime(nextDrawAt)],
    [text.onSaleFrom, game.salesStartOn && day(game.salesStartOn)],
    [text.lastDayToBuy, game.salesEndOn && day(game.salesEndOn)],
    [text.lastDayToEnter, game.lastEntryOn && day(game.lastEntryOn)],
  ];
  return facts.filter((fact): fact is [string, string] => typeof fact[1] === "string");
}

/** Of a description in Markdown, for search results. */
export function firstSentence(markdown: string): string {
  const [sentence = ""] = markdown.slice(0, 300).split(/(?<=[.!?])\s|\n/);
  return sentence.replace(/\]\([^)]*\)?|[*_#`[]/g, "").trim();
}
