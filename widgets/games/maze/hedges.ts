import { element } from "../kit/element.ts";
import { type Maze, SIDE } from "./board.ts";

const CELL_PX = 140;
/** The outer hedge straddles the board's edge. The style sheet lets the canvas overhang by as much. */
const MARGIN_CELLS = 0.21;

/** Strokes, widest first, that make a line look like a glowing cactus. Widths are in cells. */
const COATS = [
  { colour: "#9df26b1f", width: 0.36 },
  { colour: "#e8ffc0", width: 0.29, dashes: [0.018, 0.232] },
  { colour: "#0b3a30", width: 0.22 },
  { colour: "#2fae66", width: 0.17 },
  { colour: "#9df26b", width: 0.04 },
];

export function paintHedges({ exits }: Maze): HTMLElement {
  const size = Math.round((SIDE + 2 * MARGIN_CELLS) * CELL_PX);
  const canvas = element("canvas", { width: size, height: size, ariaHidden: "true" });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const hedges = new Path2D(`M0 0H${SIDE}V${SIDE}H0z`);
  for (const [cell, open] of exits.entries()) {
    const [right, bottom] = [(cell % SIDE) + 1, Math.floor(cell / SIDE) + 1];
    if (right < SIDE && !open.includes(cell + 1)) hedges.addPath(new Path2D(`M${right} ${bottom}v-1`));
    if (bottom < SIDE && !open.includes(cell + SIDE)) hedges.addPath(new Path2D(`M${right} ${bottom}h-1`));
  }
  pen.scale(CELL_PX, CELL_PX);
  pen.translate(MARGIN_CELLS, MARGIN_CELLS);
  pen.lineJoin = "round";
  for (const { colour, width, dashes } of COATS) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: dashes ? "butt" : "round" });
    pen.setLineDash(dashes ?? []);
    pen.stroke(hedges);
  }
  return canvas;
}
