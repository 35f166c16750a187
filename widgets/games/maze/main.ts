import { mazeText } from "#shared/i18n/games/maze.ts";
import { maze as game } from "#shared/rules/arcade/maze.ts";
import { element } from "../kit/element.ts";
import fieldStyles from "../kit/field.css?inline";
import { layField, overCell, picture, splash } from "../kit/field.ts";
import { spreadFrom } from "../kit/grid.ts";
import { isKeptStill, keepStill } from "../kit/motion.ts";
import { runArcadeGame } from "../kit/run-arcade-game.ts";
import type { Game, Table } from "../kit/run-game.ts";
import { sound } from "../kit/sound.ts";
import { ART } from "./art.ts";
import { CELLS, layMaze, NEST, SIDE, setsPaying } from "./board.ts";
import { collection } from "./collection.ts";
import { flock } from "./flock.ts";
import { paintHedges } from "./hedges.ts";
import { steering } from "./steering.ts";
import styles from "./styles.css?inline";

function setUp(table: Table): Game {
  const text = mazeText[table.config.language];
  const maze = layMaze(table.config);
  const board = element("div", { className: "board" }, paintHedges(maze));
  const hint = element("p", { className: "heading hint" }, text.hint);
  const sets = collection(table);
  let [counted, pecked] = [0, 0];

  function put(cell: number, item: HTMLElement): [number, HTMLElement] {
    item.classList.add("cell");
    item.style.translate = overCell(cell, SIDE);
    return [cell, board.appendChild(item)];
  }
  function eggAt(cell: number): HTMLElement {
    const ariaLabel = text.egg(Math.floor(cell / SIDE) + 1, (cell % SIDE) + 1);
    return element("button", { ariaLabel, onclick: () => controls.goTo(cell) }, picture(ART.egg));
  }
  const eggs = new Map(CELLS.filter((cell) => maze.eggs.has(cell)).map((cell) => put(cell, eggAt(cell))));
  const chilies = new Map((isKeptStill() ? [] : maze.chilies).map((cell) => put(cell, picture(ART.chili, "chili"))));
  const bare = CELLS.filter((cell) => cell !== NEST && !eggs.has(cell) && !chilies.has(cell));
  const seeds = new Map(bare.map((cell) => put(cell, element("i", { className: "seed" }))));

  function take(items: Map<number, HTMLElement>, cell: number): boolean {
    items.get(cell)?.remove();
    return items.delete(cell);
  }

  async function hatch(cell: number): Promise<void> {
    const [egg, set] = [eggs.get(cell), maze.eggs.get(cell)];
    if (!egg || !set) return;
    const hadFocus = document.activeElement === egg;
    const counting = sets.add(set, egg);
    splash(table, egg, "#fff3d0");
    sound(
      { hz: 2500, ms: 60, wave: "noise" },
      ...[70, 170].map((afterMs) => ({ hz: 1700, toHz: 2500, ms: 80, afterMs })),
    );
    take(eggs, cell);
    birds.addChick();
    const nearest = [...spreadFrom(cell, (from) => maze.exits[from] ?? []).keys()].find((each) => eggs.has(each));
    if (hadFocus) eggs.get(nearest ?? cell)?.focus();
    hint.textContent = text.tally(eggs.size, pecked, bare.length);
    await counting;
    if (++counted === maze.eggs.size) table.end();
  }

  function reach(cell: number): number | undefined {
    if (take(seeds, cell)) {
      hint.textContent = text.tally(eggs.size, ++pecked, bare.length);
      sound({ hz: pecked % 2 ? 520 : 660, ms: 60, volume: 0.35 });
    }
    if (take(chilies, cell)) birds.dash();
    void hatch(cell);
    return eggs.size > 0 ? controls.next(cell) : undefined;
  }

  const birds = flock(table, board, maze, reach);
  const controls = steering(board, maze, () => {
    table.start();
    birds.run();
  });
  layField(table, ART.scene, hint, board, sets.list);

  return {
    revealAll() {
      keepStill();
      for (const cell of eggs.keys()) void hatch(cell);
    },
  };
}

function pays(multiple: number, { config }: Table): Node {
  const { symbols } = mazeText[config.language];
  const sets = setsPaying({ prize: multiple, wager: 1 }).map(({ symbol, needs }) =>
    element("span", { className: "set" }, String(needs), picture(ART[symbol], "", symbols[symbol])),
  );
  return element("span", {}, ...sets);
}

runArcadeGame({ game, styles: fieldStyles + styles, pays, setUp });
