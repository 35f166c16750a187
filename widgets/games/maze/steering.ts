import { spreadFrom } from "../kit/grid.ts";
import { isKeptStill } from "../kit/motion.ts";
import { type Maze, SIDE } from "./board.ts";

const STEPS: Record<string, number> = { ArrowUp: -SIDE, ArrowDown: SIDE, ArrowLeft: -1, ArrowRight: 1 };
const SWIPE_PX = 24;

export interface Steering {
  /** Heads for a cell by the shortest way. */
  goTo(cell: number): void;
  /** Where the player wants to go from a cell, if anywhere. */
  next(cell: number): number | undefined;
}

/** Hears taps, swipes and keys. A turn is remembered until the hedges allow it, as in any maze game. */
export function steering(board: HTMLElement, { exits }: Maze, onOrder: () => void): Steering {
  let route: Map<number, number> | undefined;
  let [turn, heading] = [0, 0];
  let pressed: PointerEvent | undefined;

  function goTo(cell: number): void {
    route = spreadFrom(cell, (from) => exits[from] ?? []);
    [turn, heading] = [0, 0];
    onOrder();
  }

  function steer(step: number): void {
    route = undefined;
    turn = step;
    onOrder();
  }

  addEventListener("keydown", ({ key, target }) => {
    const step = STEPS[key];
    // There the arrows scroll the pay table.
    if (step && !(target as Element).closest(".prizes")) steer(step);
  });
  board.onpointerdown = (event) => {
    pressed = event;
    board.setPointerCapture(event.pointerId);
  };
  board.onpointerup = ({ x, y }) => {
    if (!pressed) return;
    const [across, down] = [x - pressed.x, y - pressed.y];
    pressed = undefined;
    const box = board.getBoundingClientRect();
    const cellsIn = (px: number): number => Math.max(0, Math.min(SIDE - 1, Math.floor((px / box.width) * SIDE)));
    if (Math.hypot(across, down) < SWIPE_PX) goTo(cellsIn(y - box.y) * SIDE + cellsIn(x - box.x));
    else steer(Math.abs(across) > Math.abs(down) ? Math.sign(across) : Math.sign(down) * SIDE);
  };

  return {
    goTo,
    next(cell) {
      if (route) return route.get(cell) === cell ? undefined : route.get(cell);
      const step = [turn, heading].find((each) => exits[cell]?.includes(cell + each)) ?? 0;
      // With no motion to follow, each press is one step.
      [turn, heading] = isKeptStill() || !step ? [0, 0] : [turn, step];
      return step ? cell + step : undefined;
    },
  };
}
