import { tumbleText } from "#shared/i18n/games/tumble.ts";
import { element } from "../kit/element.ts";
import { figure, picture, pulse, splash, worth } from "../kit/field.ts";
import { move } from "../kit/motion.ts";
import type { Table } from "../kit/run-game.ts";
import { sound, tune } from "../kit/sound.ts";
import { ART } from "./art.ts";
import { type Cluster, FRUITS, type Fruit } from "./board.ts";

export const JUICES: Record<Fruit["name"], string> = {
  pineapple: "#ffe14a",
  coconut: "#fff3e0",
  grapes: "#b07cff",
  strawberry: "#ff5f7a",
  orange: "#ffa030",
  lime: "#9df26b",
};

export interface Bar {
  heading: HTMLElement;
  legend: HTMLElement;
  /** Throws a cluster's fruit into the blender, and counts what it pays. */
  blend(cluster: Cluster, pieces: HTMLElement[]): Promise<void>;
}

/** The toucan, his blender and the price list. */
export function bar(table: Table): Bar {
  const text = tumbleText[table.config.language];
  const toucan = picture(ART.toucan, "toucan");
  const juice = element("div", { className: "juice" });
  const blender = element("div", { className: "blender" }, juice, picture(ART.blender));
  const total = element("b", {}, text.rule);
  const hint = element("p", { className: "hint" }, text.hint, total);
  const prices = FRUITS.map(({ name, pays }) =>
    element("li", {}, picture(ART[name], "", text.fruits[name]), figure(table, pays)),
  );
  const paid: Fruit[] = [];
  let won = 0;

  function toss(pieces: HTMLElement[]): Promise<unknown> {
    const jar = juice.getBoundingClientRect();
    const starts = pieces.map((piece) => ({ piece, box: piece.getBoundingClientRect() }));
    const flights = starts.map(async ({ piece, box }, place) => {
      const [across, down] = [jar.x + (jar.width - box.width) / 2 - box.x, jar.y - box.height / 2 - box.y];
      const transform = [
        "none",
        "scale(1.3) rotate(-12deg)",
        `translate(${across}px, ${down}px) scale(0.35) rotate(200deg)`,
      ];
      piece.className = "piece tossed";
      await move(piece, { transform, offset: [0, 0.25, 1], easing: "ease-in" }, { duration: 380 + place * 35 });
      piece.remove();
    });
    return Promise.all(flights);
  }

  function pay({ fruit, pays }: Cluster): void {
    won += pays;
    total.textContent = text.total(worth(table, won));
    table.say(total.textContent);
    paid.push(fruit);
    const times = paid.filter((each) => each === fruit).length;
    const price = prices[FRUITS.indexOf(fruit)];
    price?.classList.add("earned");
    if (times > 1) price?.lastChild?.replaceWith(`${times} × ${figure(table, pays)}`);
    pulse(hint, 1.1);
    sound(...tune([4, 7, 12, 16], 70));
    void move(toucan, { translate: ["0 0", "0 -18%", "0 0"] }, { duration: 280, iterations: 2 });
  }

  return {
    heading: element("div", { className: "heading bar" }, toucan, hint, blender),
    legend: element("ul", { className: "legend", ariaLabel: text.rule }, ...prices),
    async blend(cluster, pieces) {
      const colour = JUICES[cluster.fruit.name];
      splash(table, pieces[1] ?? blender, colour, cluster.pays ? `+${figure(table, cluster.pays)}` : undefined);
      sound(
        ...pieces.map((_, place) => ({
          hz: 300 + place * 70,
          toHz: 800 + place * 140,
          ms: 90,
          afterMs: place * 45,
          wave: "sine" as const,
        })),
      );
      if (cluster.pays) pay(cluster);
      await toss(pieces);
      Object.assign(juice.appendChild(element("i")).style, { background: colour, height: `${pieces.length * 3}%` });
      sound({ hz: 90, toHz: 190, ms: 300, wave: "sawtooth", volume: 0.25 });
      void move(blender, { rotate: ["0deg", "-5deg", "5deg", "0deg"] }, { duration: 110, iterations: 3 });
      void move(toucan, { rotate: ["0deg", "9deg", "0deg"] }, { duration: 330 });
    },
  };
}
