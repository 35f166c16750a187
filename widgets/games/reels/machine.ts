import { element } from "../kit/element.ts";
import { picture } from "../kit/field.ts";
import { isKeptStill, move } from "../kit/motion.ts";
import { sound } from "../kit/sound.ts";
import { ART } from "./art.ts";
import { anySymbol, LINES, type ReelSymbol, ROWS, type Screen, type Win } from "./board.ts";

/** Every spin takes the same time, whatever it shows: a reel never lingers to tease. */
const FIRST_STOP_MS = 1000;
const NEXT_STOP_MS = 260;

export interface Machine {
  window: HTMLElement;
  spinTo(screen: Screen): Promise<void>;
  showWin(win: Win): void;
}

/** A payline, drawn over a box of five reels by three rows. */
export function lineDrawing(rows: number[]): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const line = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "polyline"));
  svg.setAttribute("viewBox", "0 0 5 3");
  svg.setAttribute("preserveAspectRatio", "none");
  line.setAttribute("points", rows.map((row, reel) => `${reel + 0.5},${row + 0.5}`).join(" "));
  return svg;
}

const pictures = (symbols: ReelSymbol[]): HTMLElement[] => symbols.map((symbol) => picture(ART[symbol]));

async function spinReel(strip: HTMLElement, reel: number, symbols: ReelSymbol[]): Promise<void> {
  const length = isKeptStill() ? 0 : 7 + reel * 2;
  const passing = Array.from({ length }, () => anySymbol(reel, Math.random));
  strip.prepend(...pictures([...symbols, ...passing]));
  await move(
    strip,
    [
      { translate: `0 ${(-100 * (length + ROWS)) / ROWS}%`, easing: "cubic-bezier(0.35, -0.12, 0.6, 0.85)" },
      { translate: "0 5%", offset: 0.9, easing: "ease-out" },
      { translate: "0 0" },
    ],
    { duration: FIRST_STOP_MS + reel * NEXT_STOP_MS },
  );
  for (const passed of [...strip.children].slice(ROWS)) passed.remove();
  sound({ hz: 190 + reel * 24, toHz: 70, ms: 130, volume: 0.9 });
}

export function makeMachine(opening: Screen): Machine {
  const strips = opening.map((symbols) => element("div", { className: "strip" }, ...pictures(symbols)));
  const window = element("div", { className: "window", role: "img" }, ...strips);
  return {
    window,
    async spinTo(screen) {
      const ticks = isKeptStill() ? 0 : 22;
      sound(
        ...Array.from({ length: ticks }, (_, tick) => ({
          hz: 2400,
          ms: 30,
          afterMs: tick * 85,
          wave: "noise" as const,
        })),
      );
      await Promise.all(strips.map((strip, reel) => spinReel(strip, reel, screen[reel] ?? [])));
    },
    showWin({ line, length }) {
      const rows = LINES[line]?.slice(0, length) ?? [];
      for (const [reel, row] of rows.entries()) strips[reel]?.children[row]?.classList.add("hit");
      window.classList.add("winning");
      window.prepend(lineDrawing(rows));
      sound({ hz: 3000, toHz: 7000, ms: 900, wave: "noise" });
    },
  };
}
