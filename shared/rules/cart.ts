import { sumOf } from "./sum-of.ts";

export const MAX_BUNDLE_QUANTITY = 99;

export interface CartItem {
  bundleId: number;
  quantity: number;
}

interface Priced {
  tokens: number;
  priceCents: number;
}

/** Each item with its bundle, in the catalogue's order. An item whose bundle is not on sale is left out. */
export function cartLines<Bundle extends Priced & { id: number }>(
  items: CartItem[],
  bundles: Bundle[],
): (Bundle & { quantity: number })[] {
  return bundles.flatMap((bundle) => {
    const quantity = items.find(({ bundleId }) => bundleId === bundle.id)?.quantity;
    return quantity ? [{ ...bundle, quantity }] : [];
  });
}

export function cartTotals(lines: (Priced & { quantity: number })[]): {
  count: number;
  tokens: number;
  totalCents: number;
} {
  const sum = (each: (line: Priced) => number): number => sumOf(lines, (line) => each(line) * line.quantity);
  return { count: sum(() => 1), tokens: sum((line) => line.tokens), totalCents: sum((line) => line.priceCents) };
}

export function withQuantity(items: CartItem[], bundleId: number, quantity: number): CartItem[] {
  const others = items.filter((item) => item.bundleId !== bundleId);
  return quantity > 0 ? [...others, { bundleId, quantity: Math.min(quantity, MAX_BUNDLE_QUANTITY) }] : others;
}
