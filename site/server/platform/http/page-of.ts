/** One page of a list that is already in memory. */
export function pageOf<Item>(
  all: Item[],
  { page, size }: { page: number; size: number },
): { items: Item[]; total: number } {
  return { items: all.slice(page * size, (page + 1) * size), total: all.length };
}
