import { element } from "./element.ts";
import { sound, tune } from "./sound.ts";

const BIG_FROM_MULTIPLE = 20;
const SHOW_MS = 2400;

function fountain(count: number): HTMLElement[] {
  return Array.from({ length: count }, (_, place) => {
    const piece = element("i", { className: place % 2 ? "coin" : `ribbon-${place % 3}` });
    const [across, up, turn] = [Math.random() * 100 - 50, 45 + Math.random() * 50, Math.random() * 900 - 450];
    const at = (share: number, height: number): string =>
      `translate(${across * share}cqw, ${-height}cqh) rotate(${turn * share}deg)`;
    piece.animate(
      [
        { transform: at(0, 0), easing: "cubic-bezier(0.2, 0.7, 0.5, 1)" },
        { transform: at(0.6, up), easing: "cubic-bezier(0.5, 0, 0.8, 0.4)", offset: 0.45 },
        { transform: at(1, 0) },
      ],
      { duration: SHOW_MS * 0.7, delay: (place / count) * SHOW_MS * 0.3 },
    );
    return piece;
  });
}

/** One fountain of coins, with no flashing. Getting the wager back is no gain, so it is not celebrated. */
export function celebrate(stage: HTMLElement, multiple: number, reducedMotion: boolean): void {
  if (multiple <= 1) return;
  const isBig = multiple >= BIG_FROM_MULTIPLE;
  sound(...tune(isBig ? [0, 4, 7, 12, 7, 12, 16, 19, 24] : [0, 4, 7, 12], 110));
  if (reducedMotion) return;

  const banner = element("b", {}, `${multiple.toLocaleString("en-US")}×`);
  const layer = element("div", { className: "celebration", ariaHidden: "true" }, ...fountain(isBig ? 36 : 18), banner);
  stage.append(layer);
  const keyframes = { scale: [0.2, 1.15, 1, 1, 1.2], opacity: [0, 1, 1, 1, 0], offset: [0, 0.12, 0.2, 0.85, 1] };
  banner.animate(keyframes, SHOW_MS).onfinish = () => layer.remove();
}
