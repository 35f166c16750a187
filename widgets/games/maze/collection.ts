import { mazeText } from "#shared/i18n/games/maze.ts";
import { element } from "../kit/element.ts";
import { figure, picture, pulse, splash, worth } from "../kit/field.ts";
import { move } from "../kit/motion.ts";
import type { Table } from "../kit/run-game.ts";
import { sound, tune } from "../kit/sound.ts";
import { ART } from "./art.ts";
import { SETS, type SymbolSet } from "./board.ts";

export interface Collection {
  list: HTMLElement;
  /** Counts a symbol, and flies its picture from the egg to its set. */
  add(set: SymbolSet, egg: HTMLElement): Promise<void>;
}

/** Each set, with its prize and a pip for each symbol that it needs. */
export function collection(table: Table): Collection {
  const text = mazeText[table.config.language];
  const rows = SETS.map((set) => {
    const pips = element("span", { className: "pips", role: "img", ariaLabel: text.progress(0, set.needs) });
    pips.append(...Array.from({ length: set.needs }, () => element("i")));
    const icon = picture(ART[set.symbol], "", text.symbols[set.symbol]);
    return {
      set,
      pips,
      icon,
      found: 0,
      item: element("li", {}, icon, element("div", {}, figure(table, set.pays), pips)),
    };
  });

  async function fly(set: SymbolSet, from: Element, to: Element): Promise<void> {
    const [start, end, origin] = [from, to, table.stage].map((each) => each.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const flying = table.stage.appendChild(picture(ART[set.symbol], "flying"));
    flying.style.width = `${start.width}px`;
    const at = ({ x, y, width }: DOMRect, scale: number): string =>
      `translate(${x - origin.x + (width - start.width) / 2}px, ${y - origin.y + (width - start.width) / 2}px) scale(${scale})`;
    const transform = [at(start, 0.3), at(start, 1.4), at(start, 1.2), at(end, end.width / start.width)];
    await move(flying, { transform, offset: [0, 0.2, 0.55, 1], easing: "ease-in-out" }, { duration: 850 });
    flying.remove();
  }

  return {
    list: element("ul", { className: "legend", ariaLabel: text.sets }, ...rows.map(({ item }) => item)),
    async add(set, egg) {
      const row = rows[SETS.indexOf(set)] as (typeof rows)[number];
      await fly(set, egg, row.icon);
      row.pips.children[row.found++]?.classList.add("found");
      row.pips.ariaLabel = text.progress(row.found, set.needs);
      pulse(row.icon, 1.4);
      const news = `${text.symbols[set.symbol]}: ${row.pips.ariaLabel}.`;
      const isComplete = row.found === set.needs;
      table.say(isComplete ? `${news} ${text.complete(worth(table, set.pays))}` : news);
      if (!isComplete) return;
      row.item.classList.add("earned");
      splash(table, row.item, "#ffd54a", `+${figure(table, set.pays)}`);
      sound(...tune([7, 12, 16]));
    },
  };
}
