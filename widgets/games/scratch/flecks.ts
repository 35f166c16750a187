import { element } from "../kit/element.ts";

const COLOURS = ["#ffe08a", "#f0b040", "#c67a1c", "#fff3c4"];

/** Throws bits of foil from a point of the page. They fly up to `reach` pixels, and fall. */
export function throwFlecks(x: number, y: number, count: number, reach: number): void {
  for (let place = 0; place < count; place++) {
    const fleck = document.body.appendChild(element("i", { className: "fleck" }));
    fleck.style.background = COLOURS[place % COLOURS.length] ?? "";
    const [angle, distance] = [Math.random() * 2 * Math.PI, (0.3 + Math.random() * 0.7) * reach];
    const at = (share: number, fall: number): string =>
      `translate(${x + Math.cos(angle) * distance * share}px,${y + Math.sin(angle) * distance * share + fall}px) rotate(${angle * share * 2}rad)`;
    const path = [
      { transform: at(0, 0), easing: "ease-out" },
      { transform: at(0.75, 0), opacity: 1, offset: 0.4, easing: "ease-in" },
      { transform: at(1, reach), opacity: 0 },
    ];
    fleck.animate(path, 450 + reach * 5).onfinish = () => fleck.remove();
  }
}
