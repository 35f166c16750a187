const MAX_PAGE_BUTTONS = 4;

/** The pages to offer by number, counted from 0: the current one, with one before it and the rest after where they exist. */
export function pageButtons(page: number, pageCount: number): number[] {
  const count = Math.min(MAX_PAGE_BUTTONS, pageCount);
  const first = Math.max(0, Math.min(page - 1, pageCount - count));
  return [...Array(count)].map((_, place) => first + place);
}
