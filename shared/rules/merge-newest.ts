/**
 * The first `count` of several lists that each run newest first. Each list keeps its own order even where its
 * times do not, and ties go to the earlier list, so that a longer merge always begins with a shorter one.
 */
export function mergeNewest<Line extends { at: string }>(lists: Line[][], count: number): Line[] {
  const stacks = lists.map((list) => list.toReversed());
  const newestIn = (stack: Line[]): string => stack.at(-1)?.at ?? "";
  const merged: Line[] = [];
  while (merged.length < count) {
    const next = stacks.reduce((best, stack) => (newestIn(stack) > newestIn(best) ? stack : best), []).pop();
    if (!next) break;
    merged.push(next);
  }
  return merged;
}
