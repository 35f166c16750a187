import { dropText } from "#shared/i18n/games/drop.ts";
import { element } from "../kit/element.ts";
import { figure, picture, pulse, splash } from "../kit/field.ts";
import { isKeptStill, move, pause } from "../kit/motion.ts";
import type { Table } from "../kit/run-game.ts";
import { sound, tune } from "../kit/sound.ts";
import { ART } from "./art.ts";
import { BAYS, LAST_PLACE, PEG_ROWS } from "./board.ts";

const BOUNCE_MS = 270;
const POINTS_PER_BOUNCE = 8;
/** A pentatonic scale, on which several nuggets at once still sound well. */
const CHIMES = [0, 2, 4, 7, 9, 12, 14, 16, 19];

/** As percentages of the mine. Row -1 is the mole's paws, and the row past the pegs is the bays. */
export const across = (place: number): number => (100 * (place + 1)) / (LAST_PLACE + 2);
const down = (row: number): number => (row === PEG_ROWS ? 93 : 22 + row * 6.3);

export interface Mine {
  board: HTMLElement;
  /** Sends a nugget down a fall, and resolves when it lands with what its bay pays. */
  drop(fall: number[]): Promise<number>;
}

/** A parabola from each peg to the next, which rises a little first. */
function bounces(fall: number[]): Keyframe[] {
  const points = Array.from({ length: fall.length * POINTS_PER_BOUNCE + 1 }, (_, point) => point / POINTS_PER_BOUNCE);
  return points.map((time) => {
    const row = Math.min(Math.floor(time), fall.length - 1);
    const share = time - row;
    const to = fall[row] ?? 0;
    const from = fall[row - 1] ?? to;
    const lift = row === 0 ? 0 : 0.9 + 0.5 * Math.abs(to - from);
    const y = down(row - 1) + (down(row) - down(row - 1)) * ((1 + lift) * share ** 2 - lift * share);
    const place = from + (to - from) * share;
    return { transform: `translate(${across(place)}cqw, ${y}cqh) rotate(${place * 110}deg)` };
  });
}

export function mine(table: Table): Mine {
  const text = dropText[table.config.language];
  const pegs = Array.from({ length: PEG_ROWS }, (_, row) =>
    Array.from({ length: LAST_PLACE + 1 }, (_, place) => {
      if ((row + place) % 2) return undefined;
      const peg = element("i", { className: `peg seam-${row % 3}` });
      Object.assign(peg.style, { left: `${across(place)}%`, top: `${down(row)}%` });
      return peg;
    }),
  );
  const bays = BAYS.map(({ pays }) =>
    pays
      ? element("li", {}, picture(ART.cart, "", text.cart), element("b", {}, figure(table, pays, "compact")))
      : element("li", {}, picture(ART.pit, "", text.pit)),
  );
  const board = element("div", { className: "board" }, ...pegs.flat().filter((peg) => peg !== undefined));
  board.append(element("ol", { className: "bays", ariaLabel: text.bays }, ...bays));

  function ring(row: number, place: number): void {
    const peg = pegs[row]?.[place];
    if (!peg) return;
    pulse(peg, 2.2);
    sound(...tune([CHIMES[Math.floor(place / 2)] ?? 0], 50));
  }

  return {
    board,
    async drop(fall) {
      const nugget = board.appendChild(picture(ART.nugget, "nugget"));
      const falling = move(nugget, bounces(fall), { duration: fall.length * BOUNCE_MS });
      for (const [row, place] of fall.entries())
        void pause((row + 1) * BOUNCE_MS).then(() => isKeptStill() || ring(row, place));
      await falling;
      nugget.remove();
      const landed = (fall.at(-1) ?? 0) / 2;
      const [bay, pays] = [bays[landed] as HTMLElement, BAYS[landed]?.pays ?? 0];
      bay.append(picture(ART.nugget, pays ? "kept" : "sunk"));
      if (pays) {
        bay.className = "earned";
        pulse(bay, 1.3);
        splash(table, bay, "#ffd54a", `+${figure(table, pays)}`);
        sound(...tune([12, 19, 24], 60));
      } else {
        splash(table, bay, "#6a4a8a");
        sound({ hz: 420, toHz: 70, ms: 400, wave: "sine" });
      }
      return pays;
    },
  };
}
