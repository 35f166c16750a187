import { integerCell, unguarded } from "#server/platform/csv/cells.ts";
import { BadValue, quoted } from "#server/platform/csv/faults.ts";
import { MAX_BALL } from "#shared/contracts/results.ts";

export interface ListedNumbers {
  numbers: number[];
  bonus?: number | undefined;
  multiplier?: number | undefined;
}

/** Longer than forty numbers with the widest separators, and short enough for the patterns below to be quick. */
const MAX_LIST_LENGTH = 400;
const PLAIN_LIST = /^\d+([\s,;|·•–—-]+\d+)*$/;
const MULTIPLIER = /\b(?:(?:power ?play|megaplier|multiplier|pp)\W*x?(\d+)x?|x(\d+)|(\d+)x)\W*$/i;
const MARKED_BONUS = /(?:[+([]|\b(?:[a-z]* ?ball|bonus|mega|[pmclsb]b))[^\w]*(\d+)\W*$/i;

export const ballCell = integerCell(0, MAX_BALL);

/** `2`, `02`, `2X`, `x2`. Some lotteries write 0 for none. */
export function multiplierCell(text: string): number | null {
  const figure = /^[x×]?\s*(\d{1,3}(?:[.,]\d+)?)\s*[x×]?$/i.exec(text)?.[1];
  if (!figure) throw new BadValue(`${quoted(text)} is not a multiplier such as 2 or 2X.`);
  return Number(figure.replace(",", ".")) || null;
}

/** `05 12 31`, `5-12-31`, `5, 12, 31 PB 7 Power Play 2X`, and for a digit game also `047`. */
export function numbersCell(text: string, isDigitGame: boolean): ListedNumbers {
  let list = unguarded(text).replace(/^\[(.*)\]$/, "$1");
  const take = (pattern: RegExp): number | undefined => {
    const found = PLAIN_LIST.test(list) ? null : pattern.exec(list);
    if (!found) return undefined;
    list = list.slice(0, found.index).replace(/[\s,;|(–—-]+$/, "");
    return ballCell(found.slice(1).find(Boolean) ?? "");
  };
  if (list.length <= MAX_LIST_LENGTH) {
    const [multiplier, bonus] = [take(MULTIPLIER) || undefined, take(MARKED_BONUS)];
    if (isDigitGame && /^\d+$/.test(list)) return { numbers: [...list].map(Number), bonus, multiplier };
    if (PLAIN_LIST.test(list)) return { numbers: list.split(/\D+/).map(ballCell), bonus, multiplier };
  }
  const hint = /^\d+\/\d+\/\d+$/.test(text) ? " A spreadsheet may have turned them into a date." : "";
  throw new BadValue(`${quoted(text)} is not a list of numbers such as 05 12 31.${hint}`);
}
