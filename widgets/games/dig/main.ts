import { digText } from "#shared/i18n/games/dig.ts";
import { dig } from "#shared/rules/arcade/dig.ts";
import { linkByArrowKeys } from "../kit/arrow-keys.ts";
import { element } from "../kit/element.ts";
import { picture } from "../kit/field.ts";
import { keepStill, move, pause } from "../kit/motion.ts";
import { type ArcadeTable, runArcadeGame } from "../kit/run-arcade-game.ts";
import type { Game, Table } from "../kit/run-game.ts";
import { sound, tune } from "../kit/sound.ts";
import fence from "./art/fence.svg?url";
import hole from "./art/hole.svg?url";
import mound from "./art/mound.svg?url";
import { ART } from "./art.ts";
import { DIGS, type Find, layFinds, TO_WIN, TREASURES } from "./board.ts";
import { makeDog } from "./dog.ts";
import styles from "./styles.css?inline";

const MOUNDS = 12;

function setUp(table: ArcadeTable): Game {
  const text = digText[table.config.language];
  const finds = layFinds(table.multiple, table.config.seed);
  const found: { find: Find; plot: HTMLElement }[] = [];
  let chosenCount = 0;
  /** Mounds can be chosen faster than the dog digs. */
  let digging = Promise.resolve();

  const home = element("div", { className: "home" });
  const bubble = element("p", { className: "bubble" }, text.hint);
  const dog = makeDog(home);
  const shelves = TREASURES.map(({ find, multiple }) => {
    const paws = element("span", { className: "paws", role: "img", ariaLabel: text.count(0) });
    paws.append(...Array.from({ length: TO_WIN }, () => element("i")));
    return { find, paws, shelf: element("li", {}, picture(ART[find], "", text.finds[find]), paws, `${multiple}×`) };
  });

  /** Counts a find on its shelf, and returns the count in words. */
  function shelve(find: Find): string[] {
    const { paws, shelf } = shelves.find((each) => each.find === find) ?? {};
    if (!paws || !shelf) {
      sound({ hz: 220, toHz: 110, ms: 280 });
      return [];
    }
    const alike = found.filter((each) => each.find === find);
    paws.children[alike.length - 1]?.classList.add("filled");
    paws.ariaLabel = text.count(alike.length);
    void move(shelf, { scale: [1, 1.2, 1] }, { duration: 360 });
    sound(...tune([7, 12], 70));
    if (alike.length === TO_WIN) {
      for (const part of [shelf, ...alike.map(({ plot }) => plot)]) part.classList.add("match");
      dog.bark();
    }
    return [paws.ariaLabel];
  }

  async function unearth(plot: HTMLElement, button: HTMLElement, place: number, find: Find): Promise<void> {
    await dog.runTo(plot);
    await dog.dig();
    const treasure = picture(ART[find], "find");
    button.replaceChildren(picture(hole, "earth"), treasure);
    button.ariaLabel = text.hole(place + 1, text.finds[find]);
    plot.classList.replace("chosen", "dug");
    found.push({ find, plot });
    const left = found.length < DIGS ? text.digsLeft(DIGS - found.length) : text.done;
    bubble.replaceChildren(left);
    table.say([button.ariaLabel, ...shelve(find), left].join(". "));
    await move(treasure, { scale: [0.2, 1.35, 1], translate: ["0 30%", "0 -45%", "0 0"] }, { duration: 380 });
    if (found.length < DIGS) return;
    await pause(200);
    await dog.runTo(home);
    table.end();
  }

  const plots = Array.from({ length: MOUNDS }, (_, place) => {
    const button = element("button", { ariaLabel: text.mound(place + 1) }, picture(mound, "earth"));
    const plot = element("div", { className: "plot" }, button);
    button.onclick = () => {
      const find = finds[chosenCount];
      if (!find || button.ariaDisabled) return;
      table.start();
      plot.classList.add("chosen");
      button.ariaDisabled = "true";
      if (++chosenCount === DIGS) for (const other of plots) other.button.ariaDisabled = "true";
      digging = digging.then(() => unearth(plot, button, place, find));
    };
    return { plot, button };
  });
  linkByArrowKeys(plots.map(({ button }) => button));

  const yard = element("div", { className: "yard" }, home, bubble);
  yard.style.backgroundImage = `url(${fence})`;
  const lawn = element("div", { className: "lawn" }, ...plots.map(({ plot }) => plot));
  const tray = element("ul", { className: "tray", ariaLabel: text.found }, ...shelves.map(({ shelf }) => shelf));
  table.stage.append(element("div", { className: "garden" }, yard, lawn, tray));

  return {
    revealAll() {
      keepStill();
      for (const { button } of plots) button.click();
    },
  };
}

function pays(multiple: number, { config }: Table): Node {
  const names = digText[config.language].finds;
  const winners = TREASURES.filter((treasure) => treasure.multiple === multiple);
  return element("span", {}, `${TO_WIN} × `, ...winners.map(({ find }) => picture(ART[find], "", names[find])));
}

runArcadeGame({ game: dig, styles, setUp, pays });
