import { element } from "../kit/element.ts";
import { picture, splash } from "../kit/field.ts";
import { isKeptStill, move } from "../kit/motion.ts";
import type { Table } from "../kit/run-game.ts";
import { sound } from "../kit/sound.ts";
import { ART } from "./art.ts";
import { type Maze, NEST, SIDE } from "./board.ts";
import { goalOf, pointOf, type Walker, walk } from "./walker.ts";

/** In cells a second. */
const SPEEDS = { running: 5.5, dashing: 9, dizzy: 1.2, tumbleweed: 2.6 };
const DASH_MS = 3000;
const DIZZY_MS = 700;
const CHICK_GAP_CELLS = 0.4;
const LONGEST_FRAME_MS = 50;
const CORNERS = [0, SIDE * SIDE - 1];

export interface Flock {
  /** Sets the quail off. She runs until `next` gives no cell. */
  run(): void;
  addChick(): void;
  dash(): void;
}

/** The quail, her chicks and the tumbleweeds. Nothing moves unless she does, so stopping her pauses the game. */
export function flock(
  table: Table,
  board: HTMLElement,
  { exits }: Maze,
  next: (reached: number) => number | undefined,
): Flock {
  const sprite = (name: "quail" | "chick" | "tumbleweed"): HTMLElement =>
    board.appendChild(element("div", { className: `cell walker ${name}` }, picture(ART[name])));
  const quail: Walker = { trail: [NEST], along: 0 };
  const mother = sprite("quail");
  const birds = [mother];
  const weeds = (isKeptStill() ? [] : CORNERS).map((cell) => ({ trail: [cell], along: 0, view: sprite("tumbleweed") }));
  let [dashMs, dizzyMs] = [0, 0];
  let isRunning = false;

  function draw(): void {
    for (const [place, bird] of birds.entries()) {
      const { x, y, isLeftward } = pointOf(quail, place && 0.2 + place * CHICK_GAP_CELLS);
      const stride = isRunning ? Math.sin(quail.along * 2 * Math.PI + place) : 0;
      bird.style.transform = `translate(${x * 100}%, ${y * 100 - Math.abs(stride) * 7}%) scaleX(${isLeftward ? -1 : 1}) rotate(${stride * 7}deg)`;
    }
    for (const weed of weeds) {
      const { x, y } = pointOf(weed);
      weed.view.style.transform = `translate(${x * 100}%, ${y * 100}%) rotate(${weed.along * 150}deg)`;
    }
    mother.classList.toggle("dashing", dashMs > 0);
  }

  function roll(weed: (typeof weeds)[number], ms: number): void {
    walk(weed, (SPEEDS.tumbleweed * ms) / 1000, (cell) => {
      const onward = exits[cell]?.filter((other) => other !== weed.trail.at(-2)) ?? [];
      return onward[Math.floor(Math.random() * onward.length)];
    });
    const [there, here] = [pointOf(weed), pointOf(quail)];
    if (Math.hypot(there.x - here.x, there.y - here.y) > 0.55) return;
    splash(table, weed.view, "#e0a55a");
    sound({ hz: 900, toHz: 200, ms: 250, wave: "noise" });
    Object.assign(weed, { trail: [CORNERS[goalOf(quail) < NEST ? 1 : 0]], along: 0 });
    if (dashMs > 0) return;
    dizzyMs = DIZZY_MS;
    sound({ hz: 700, toHz: 180, ms: DIZZY_MS, wave: "sine" });
    void move(mother.firstElementChild, { rotate: ["0deg", "720deg"] }, { duration: DIZZY_MS, easing: "ease-out" });
  }

  function advance(ms: number, now: number): void {
    const speed = dashMs > 0 ? SPEEDS.dashing : dizzyMs > 0 ? SPEEDS.dizzy : SPEEDS.running;
    [dashMs, dizzyMs] = [dashMs - ms, dizzyMs - ms];
    isRunning = walk(quail, isKeptStill() ? Number.POSITIVE_INFINITY : (speed * ms) / 1000, next);
    for (const weed of weeds) roll(weed, ms);
    draw();
    if (isRunning)
      requestAnimationFrame((later) => advance(Math.max(0, Math.min(later - now, LONGEST_FRAME_MS)), later));
  }

  draw();
  return {
    run() {
      if (!isRunning) advance(0, performance.now());
    },
    addChick() {
      birds.push(sprite("chick"));
      if (!isRunning) draw();
    },
    dash() {
      dashMs = DASH_MS;
      sound({ hz: 300, toHz: 1400, ms: 350, wave: "sawtooth", volume: 0.3 });
    },
  };
}
