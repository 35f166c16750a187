import { tumbleText } from "#shared/i18n/games/tumble.ts";
import { tumble as game } from "#shared/rules/arcade/tumble.ts";
import { element } from "../kit/element.ts";
import fieldStyles from "../kit/field.css?inline";
import { layField, overCell, picture, roveWithArrows } from "../kit/field.ts";
import { keepStill, move } from "../kit/motion.ts";
import { prizeParts } from "../kit/prize-parts.ts";
import { runArcadeGame } from "../kit/run-arcade-game.ts";
import type { Game, Table } from "../kit/run-game.ts";
import { sound } from "../kit/sound.ts";
import { ART } from "./art.ts";
import { bar, JUICES } from "./bar.ts";
import { type Cluster, FRUITS, type Fruit, layCrates, MOST_PAYING_CLUSTERS, SIDE, settle } from "./board.ts";
import styles from "./styles.css?inline";

/** Rounds the corners that no neighbour in the cluster touches, so that its cells read as one shape. */
function cornersOf(cell: number, { cells }: Cluster): string {
  const has = (step: number): boolean =>
    cells.includes(cell + step) &&
    (Math.abs(step) === SIDE || Math.floor((cell + step) / SIDE) === Math.floor(cell / SIDE));
  const corners = [
    [-SIDE, -1],
    [-SIDE, 1],
    [SIDE, 1],
    [SIDE, -1],
  ];
  return corners.map((steps) => (steps.some(has) ? "0" : "30%")).join(" ");
}

function setUp(table: Table): Game {
  const text = tumbleText[table.config.language];
  const board = element("div", { className: "board", role: "group", ariaLabel: text.crate, tabIndex: -1 });
  const { heading, legend, blend } = bar(table);
  let pieces = Array<HTMLElement | undefined>(SIDE * SIDE).fill(undefined);
  let isRevealing = false;

  /** Moves each piece to its cell, and brings new fruit in from above. */
  async function tumble(fruits: Fruit[]): Promise<void> {
    const gaps = [...pieces.keys()].filter((cell) => !pieces[cell]);
    const falls = fruits.map((fruit, cell) => {
      const piece = pieces[cell] ?? board.appendChild(element("div", { className: "piece" }, picture(ART[fruit.name])));
      const [from, to] = [piece.style.translate, overCell(cell, SIDE)];
      pieces[cell] = piece;
      piece.style.translate = to;
      if (from === piece.style.translate) return undefined;
      const column = cell % SIDE;
      const above = `${column * 100}% ${(Math.floor(cell / SIDE) - gaps.filter((gap) => gap % SIDE === column).length) * 100}%`;
      const keyframes = [
        { translate: from || above, opacity: from ? 1 : 0, easing: "ease-in" },
        { translate: to, opacity: 1, scale: "1", offset: 0.65 },
        { translate: to, scale: "1.12 0.84", offset: 0.8 },
        { translate: to, scale: "1" },
      ];
      return move(piece, keyframes, { duration: 460, delay: column * 25, fill: "backwards" });
    });
    sound(...[300, 360, 420].map((afterMs) => ({ hz: 170, toHz: 70, ms: 90, afterMs })));
    await Promise.all(falls);
  }

  /** Lights a cluster up, and resolves once the player has cleared it. Any of its fruit takes a tap. */
  async function offer(cluster: Cluster): Promise<void> {
    const { fruit, cells, pays } = cluster;
    const members = cells.map((cell) => pieces[cell] as HTMLElement);
    const button = element("button", {
      className: "piece",
      ariaLabel: text.clear(cells.length, text.fruits[fruit.name]),
    });
    button.style.translate = members[0]?.style.translate ?? "";
    board.append(button);
    for (const [place, piece] of members.entries()) {
      piece.classList.add("ripe");
      piece.classList.toggle("paying", pays > 0);
      piece.style.setProperty("--juice", JUICES[fruit.name]);
      piece.style.borderRadius = cornersOf(cells[place] ?? 0, cluster);
    }
    await new Promise((resolve) => {
      for (const target of [button, ...members]) target.onclick = resolve;
      if (isRevealing) resolve(undefined);
    });
    table.start();
    const hadFocus = document.activeElement === button;
    button.remove();
    if (hadFocus) (board.querySelector("button") ?? board).focus();
    await blend(cluster, members);
  }

  async function play(): Promise<void> {
    for (const { fruits, clusters } of layCrates(table.config)) {
      await tumble(fruits);
      const offers = clusters.map(offer);
      if (document.activeElement === board) board.querySelector("button")?.focus();
      await Promise.all(offers);
      pieces = settle(
        pieces,
        clusters.flatMap(({ cells }) => cells),
      );
    }
    heading.querySelector(".hint")?.firstChild?.replaceWith(text.over);
    table.end();
  }

  roveWithArrows(board);
  layField(table, ART.scene, heading, board, legend);
  void play();

  return {
    revealAll() {
      isRevealing = true;
      keepStill();
      for (const button of board.querySelectorAll("button")) button.click();
    },
  };
}

/** Several mixes of clusters may make a prize. This one uses the dearest fruit. */
function pays(multiple: number, { config }: Table): Node {
  const { fruits } = tumbleText[config.language];
  const [mix = []] = prizeParts({ prize: multiple, wager: 1 }, FRUITS, MOST_PAYING_CLUSTERS);
  return element(
    "span",
    {},
    ...mix.flatMap(({ name }, place) => [place ? "+" : "", picture(ART[name], "", fruits[name])]),
  );
}

runArcadeGame({ game, styles: fieldStyles + styles, pays, paysByExample: true, setUp });
