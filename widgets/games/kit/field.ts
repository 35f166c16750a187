import { element } from "./element.ts";
import { isKeptStill, move } from "./motion.ts";
import type { Table } from "./run-game.ts";

export const picture = (src: string, className = "", alt = ""): HTMLElement =>
  element("img", { src, className, alt, draggable: false });

/** An amount of the play's currency as a bare number, from a multiple of the wager. */
export const figure = ({ config }: Table, multiple: number, notation?: "compact"): string =>
  (multiple * (config.wager ?? 1)).toLocaleString("en-US", { notation });

export const worth = ({ config, amount }: Table, multiple: number): string => amount(multiple * (config.wager ?? 1));

/** Sets a board before a scene, with a heading and a legend: above and below it, or beside it. Goes with field.css. */
export function layField({ stage }: Table, scene: string, heading: Node, board: Node, legend: Node): void {
  stage.style.background = `url(${scene}) center / cover`;
  stage.append(element("div", { className: "field" }, heading, board, legend));
}

/** The `translate` that puts something one cell wide on a cell of a square grid. */
export const overCell = (cell: number, side: number): string =>
  `${(cell % side) * 100}% ${Math.floor(cell / side) * 100}%`;

export function pulse(target: Element, scale = 1.2): void {
  void move(target, { scale: [1, scale, 1] }, { duration: 320, easing: "ease-out" });
}

/** Throws drops of a colour from the middle of an element, and lets a label rise from it. */
export function splash({ stage }: Table, from: Element, colour: string, label?: string): void {
  if (isKeptStill()) return;
  const [box, origin] = [from.getBoundingClientRect(), stage.getBoundingClientRect()];
  async function show(piece: HTMLElement, keyframes: PropertyIndexedKeyframes, duration: number): Promise<void> {
    piece.style.left = `${box.x - origin.x + box.width / 2}px`;
    piece.style.top = `${box.y - origin.y + box.height / 2}px`;
    await move(stage.appendChild(piece), keyframes, { duration, easing: "ease-out" });
    piece.remove();
  }
  for (let drop = 0; drop < 6; drop++) {
    const piece = element("i", { className: "droplet" });
    piece.style.background = colour;
    const turn = `rotate(${drop * 60 + Math.random() * 50}deg)`;
    void show(
      piece,
      { transform: [`${turn} translateX(0) scale(1.4)`, `${turn} translateX(${box.width}px) scale(0.2)`] },
      450,
    );
  }
  if (!label) return;
  const rising = {
    transform: ["scale(0.5)", "translateY(-0.8em) scale(1.1)", "translateY(-1.4em)"],
    opacity: [1, 1, 1, 0],
  };
  void show(element("b", { className: "gain", ariaHidden: "true" }, label), rising, 1200);
}

/** Lets the arrow keys move the focus round the buttons in an element. */
export function roveWithArrows(parent: HTMLElement): void {
  parent.onkeydown = ({ key, target }) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    const buttons = [...parent.querySelectorAll("button")];
    if (step) buttons.at((buttons.indexOf(target as HTMLButtonElement) + step) % buttons.length)?.focus();
  };
}
