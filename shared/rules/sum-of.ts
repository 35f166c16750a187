/** A loop, since old libraries on a partner's page replace `Array.prototype.reduce` with something else. */
export function sumOf<Item>(items: Iterable<Item>, amountOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += amountOf(item);
  return sum;
}
