import { element } from "../kit/element.ts";
import { picture } from "../kit/field.ts";
import { isKeptStill, move, pause } from "../kit/motion.ts";
import { sound } from "../kit/sound.ts";
import body from "./art/dog-body.svg?url";
import head from "./art/dog-head.svg?url";
import leg from "./art/dog-leg.svg?url";
import tail from "./art/dog-tail.svg?url";

const DIG_MS = 620;
const CLODS = 9;

export interface Dog {
  /** Ends up inside the place, so that it stays there when the screen turns. */
  runTo(place: HTMLElement): Promise<void>;
  dig(): Promise<void>;
  bark(): void;
}

export function makeDog(home: HTMLElement): Dog {
  const figure = element(
    "div",
    { className: "figure" },
    picture(tail, "tail"),
    picture(leg, "leg hind far"),
    picture(leg, "leg fore far"),
    picture(body, "trunk"),
    picture(leg, "leg hind"),
    picture(leg, "leg fore"),
    picture(head, "head"),
  );
  const dog = home.appendChild(element("div", { className: "dog" }, figure));

  async function throwClod(place: number): Promise<void> {
    const clod = dog.appendChild(element("i", { className: "clod" }));
    const back = (dog.classList.contains("leftward") ? 1 : -1) * (300 + Math.random() * 900);
    const translate = ["0 0", `${back * 0.55}% ${-500 - Math.random() * 500}%`, `${back}% 0`];
    await move(clod, { translate, opacity: [1, 1, 0.6] }, { duration: 420, delay: (place * DIG_MS) / CLODS / 1.6 });
    clod.remove();
  }

  return {
    async runTo(place) {
      const from = dog.getBoundingClientRect();
      const { x, width } = place.getBoundingClientRect();
      // In the first column it works from the right, so that it never leaves the screen.
      const isOnLeft =
        place !== home && x + width / 2 < (place.parentElement?.getBoundingClientRect().x ?? 0) + width * 1.2;
      dog.classList.toggle("from-right", isOnLeft);
      place.append(dog);
      const to = dog.getBoundingClientRect();
      const [across, down] = [from.x - to.x, from.y - to.y];
      dog.classList.toggle("leftward", across > 0);
      dog.classList.add("running");
      const duration = Math.min(620, 220 + Math.hypot(across, down));
      await move(dog, { translate: [`${across}px ${down}px`, "0 0"] }, { duration, easing: "ease-in-out" });
      dog.classList.remove("running");
      dog.classList.toggle("leftward", isOnLeft);
    },
    async dig() {
      dog.classList.add("digging");
      sound(
        ...[0, 130, 260, 390].map((afterMs) => ({ hz: 1100, toHz: 400, ms: 110, afterMs, wave: "noise" as const })),
      );
      for (let place = 0; place < CLODS && !isKeptStill(); place++) void throwClod(place);
      await pause(DIG_MS);
      dog.classList.remove("digging");
    },
    bark() {
      sound(...[120, 300].map((afterMs) => ({ hz: 620, toHz: 260, ms: 130, afterMs, wave: "sawtooth" as const })));
      void move(figure, { translate: ["0 0", "0 -22%", "0 0"] }, { duration: 240, iterations: 2 });
    },
  };
}
