/** The cells that share a side with this one, in a square grid whose cells are numbered row by row. */
export function cellsBeside(cell: number, side: number): number[] {
  const column = cell % side;
  return [cell - side, column < side - 1 ? cell + 1 : -1, cell + side, column > 0 ? cell - 1 : -1].filter(
    (other) => other >= 0 && other < side * side,
  );
}

/** Every cell that can be reached from `start`, nearest first, each with the cell that leads to it. */
export function spreadFrom(start: number, next: (cell: number) => number[]): Map<number, number> {
  const reached = new Map([[start, start]]);
  for (const cell of reached.keys()) {
    for (const other of next(cell)) if (!reached.has(other)) reached.set(other, cell);
  }
  return reached;
}
