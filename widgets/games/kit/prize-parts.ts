import type { GameOutcome } from "#shared/rules/game-messages.ts";

/** Every way to make `total` from at most `most` of the items, each of which may be used again. */
function waysToMake<Item extends { pays: number }>(total: number, items: readonly Item[], most: number): Item[][] {
  if (total === 0) return [[]];
  if (total < 0 || most === 0) return [];
  return items.flatMap((item, place) =>
    waysToMake(total - item.pays, items.slice(place), most - 1).map((rest) => [item, ...rest]),
  );
}

/** The ways to show a prize as at most `most` smaller wins. An item's `pays` is a multiple of the wager. */
export function prizeParts<Item extends { pays: number }>(
  { prize, wager }: Pick<GameOutcome, "prize" | "wager">,
  items: readonly Item[],
  most: number,
): Item[][] {
  const paying = items.filter(({ pays }) => pays > 0);
  const ways = waysToMake(prize / (wager ?? 1), paying, most);
  if (ways.length === 0) throw new RangeError(`This game cannot show a prize of ${prize}.`);
  return ways;
}
