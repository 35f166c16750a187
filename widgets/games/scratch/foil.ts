import { element } from "../kit/element.ts";

/** The canvas's own side, whatever its size on screen. */
const SIDE = 280;
const COIN_RADIUS = 30;
/** Wear is counted on a grid of this many patches a side, which spares reading pixels back. */
const PATCHES = 8;

/** Across and down a square, each from 0 to 1. */
export type Point = [x: number, y: number];

export interface Foil {
  canvas: HTMLCanvasElement;
  /** Rubs along a line, and returns how many patches that newly cleared. */
  rub(from: Point, to: Point): number;
  wornShare(): number;
}

function paint(pen: CanvasRenderingContext2D): void {
  const sheen = pen.createLinearGradient(0, 0, SIDE, SIDE);
  for (const [place, colour] of ["#d9902a", "#ffe08a", "#f0b040", "#ffd977", "#c67a1c"].entries()) {
    sheen.addColorStop(place / 4, colour);
  }
  pen.fillStyle = sheen;
  pen.fillRect(0, 0, SIDE, SIDE);

  pen.save();
  pen.translate(SIDE / 2, SIDE / 2);
  pen.fillStyle = "#ffffff26";
  for (let ray = 0; ray < 12; ray++) {
    pen.rotate(Math.PI / 6);
    pen.fill(new Path2D("M0 0 220-28v56z"));
  }
  const emblem = new Path2D("M0-70Q8-8 70 0 8 8 0 70-8 8-70 0-8-8 0-70");
  for (const [drop, colour] of [
    [4, "#fff3c4"],
    [-4, "#a85f12"],
  ] as const) {
    pen.translate(0, drop);
    pen.fillStyle = colour;
    pen.fill(emblem);
  }
  pen.restore();
}

/** The gold coating on one square. */
export function makeFoil(): Foil {
  const canvas = element("canvas", { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const worn = new Set<number>();
  paint(pen);
  Object.assign(pen, { globalCompositeOperation: "destination-out", lineCap: "round", lineWidth: COIN_RADIUS * 2 });

  return {
    canvas,
    wornShare: () => worn.size / PATCHES ** 2,
    rub([fromX, fromY], [toX, toY]) {
      pen.beginPath();
      pen.moveTo(fromX * SIDE, fromY * SIDE);
      pen.lineTo(toX * SIDE + 0.1, toY * SIDE);
      pen.stroke();
      const before = worn.size;
      const middle = (patch: number): number => ((patch + 0.5) * SIDE) / PATCHES;
      for (let patch = 0; patch < PATCHES ** 2; patch++) {
        if (pen.isPointInStroke(middle(patch % PATCHES), middle(Math.floor(patch / PATCHES)))) worn.add(patch);
      }
      return worn.size - before;
    },
  };
}
