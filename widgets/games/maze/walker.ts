import { SIDE } from "./board.ts";

/** Something that goes from cell to cell. `along` is how far it has come on its trail, whose last cell is its goal. */
export interface Walker {
  trail: number[];
  along: number;
}

export const goalOf = ({ trail }: Walker): number => trail.at(-1) ?? 0;

/** Goes up to `cells` further, asking for the next cell at each one it reaches. Returns false if it has stopped. */
export function walk(walker: Walker, cells: number, next: (reached: number) => number | undefined): boolean {
  walker.along += cells;
  while (walker.along >= walker.trail.length - 1) {
    const cell = next(goalOf(walker));
    if (cell === undefined) {
      walker.along = walker.trail.length - 1;
      return false;
    }
    walker.trail.push(cell);
  }
  return true;
}

/** The column and row, with fractions, of the point that is `behind` the walker on its trail. */
export function pointOf({ trail, along }: Walker, behind = 0): { x: number; y: number; isLeftward: boolean } {
  const at = Math.max(0, along - behind);
  const step = Math.ceil(at);
  const to = trail[step] ?? 0;
  const from = trail[step - 1] ?? to;
  const between = (start: number, end: number): number => end + (start - end) * (step - at);
  const lastSideways = trail.findLastIndex(
    (cell, place) => place <= step && Math.abs(cell - (trail[place - 1] ?? cell)) === 1,
  );
  return {
    x: between(from % SIDE, to % SIDE),
    y: between(Math.floor(from / SIDE), Math.floor(to / SIDE)),
    isLeftward: (trail[lastSideways] ?? 0) < (trail[lastSideways - 1] ?? 0),
  };
}
