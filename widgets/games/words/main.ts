import { wordsText } from "#shared/i18n/games/words.ts";
import { words } from "#shared/rules/arcade/words.ts";
import { linkByArrowKeys } from "../kit/arrow-keys.ts";
import { element } from "../kit/element.ts";
import { picture } from "../kit/field.ts";
import { isKeptStill, keepStill, move } from "../kit/motion.ts";
import { type ArcadeTable, runArcadeGame } from "../kit/run-arcade-game.ts";
import type { Game } from "../kit/run-game.ts";
import { sound, tune } from "../kit/sound.ts";
import owlArt from "./art/owl.svg?url";
import wall from "./art/wall.svg?url";
import { LADDER, layBoard } from "./board.ts";
import { STRIDE } from "./crossword.ts";
import styles from "./styles.css?inline";

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** A spark crosses from a letter to a square that it lights. */
async function sendSpark(from: HTMLElement, to: HTMLElement, delay: number): Promise<void> {
  if (isKeptStill()) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const [across, down] = [start.x - end.x, start.y - end.y];
  const spark = to.appendChild(element("i", { className: "spark" }));
  const translate = [`${across}px ${down}px`, `${across * 0.6}px ${down * 0.4 - 24}px`, "0 0"];
  await move(spark, { translate, opacity: [1, 1] }, { duration: 380, delay, easing: "ease-in" });
  spark.remove();
}

function setUp(table: ArcadeTable): Game {
  const { language, seed } = table.config;
  const text = wordsText[language];
  const { letters, grid, entries } = layBoard(table.multiple, seed, language);
  const lit = new Set<string>();
  let unfinished = entries;

  // The words seldom reach every edge, so they are centred on the sign.
  const rowOf = (cell: number): number => Math.floor(cell / STRIDE);
  const top = Math.min(...[...grid.keys()].map(rowOf));
  const left = Math.min(...[...grid.keys()].map((cell) => cell % STRIDE));
  const squares = [...grid].map(([cell, letter]) => {
    const square = element("span", {}, letter);
    square.style.gridArea = `${rowOf(cell) - top + 1} / ${(cell % STRIDE) - left + 1}`;
    return { cell, letter, square };
  });
  const owl = picture(owlArt, "owl");
  const tally = element("p", {}, text.hint);
  const rungs = LADDER.map(({ wordCount, multiple }) => ({
    wordCount,
    rung: element("li", {}, element("b", {}, String(wordCount)), `${multiple}×`),
  }));

  /** Marks the words that the lit letters have just completed, and returns them. */
  function markCompleted(): string[] {
    const completed = unfinished.filter(({ word }) => [...word].every((letter) => lit.has(letter)));
    unfinished = unfinished.filter((entry) => !completed.includes(entry));
    const count = entries.length - unfinished.length;
    tally.replaceChildren(text.words(count));
    for (const { wordCount, rung } of rungs) rung.classList.toggle("reached", wordCount === count);
    for (const { cells } of completed) {
      for (const { cell, square } of squares.filter((each) => cells.includes(each.cell))) {
        square.classList.add("whole");
        void move(square, { scale: [1, 1.35, 1] }, { duration: 380, delay: cells.indexOf(cell) * 70 });
      }
    }
    if (completed.length > 0) {
      void move(
        owl,
        { translate: ["0 0", "0 -18%", "0 0"], rotate: ["0deg", "-10deg", "8deg", "0deg"] },
        { duration: 600 },
      );
      sound(...tune([7, 12, 16], 80));
    }
    return completed.map(({ word }) => word);
  }

  async function uncover(tile: HTMLElement, letter: string): Promise<void> {
    if (tile.classList.contains("open")) return;
    table.start();
    const face = element("span", {}, letter);
    const matches = squares.filter((square) => square.letter === letter);
    tile.classList.add("open", matches.length > 0 ? "used" : "spare");
    tile.replaceChildren(face);
    tile.ariaLabel = text.uncovered(letter, matches.length);
    sound({ hz: 300, toHz: matches.length > 0 ? 700 : 180, ms: 120 });

    await move(face, { scale: ["0 1", "1.3 1.3", "1 1"] }, { duration: 220 });
    await Promise.all(
      matches.map(async ({ square }, place) => {
        await sendSpark(tile, square, place * 70);
        square.classList.add("lit");
        sound(...tune(SCALE.slice(place, place + 1), 50));
      }),
    );
    lit.add(letter);
    table.say([tile.ariaLabel, ...markCompleted().map(text.completed)].join(" "));
    if (lit.size === letters.length) table.end();
  }

  const tiles = letters.map((letter, place) => {
    const tile = element("button", { ariaLabel: text.covered(place + 1), onclick: () => uncover(tile, letter) });
    return tile;
  });
  linkByArrowKeys(tiles);

  const ariaLabel = text.crossword(entries.map(({ word }) => word).join(", "));
  const sign = element("div", { className: "sign", role: "img", ariaLabel }, ...squares.map(({ square }) => square));
  const ladder = element("ol", { ariaHidden: "true" }, ...rungs.map(({ rung }) => rung));
  const score = element("div", { className: "score" }, owl, tally, ladder);
  table.stage.style.setProperty("--wall", `url(${wall})`);
  table.stage.append(
    element("div", { className: "room" }, score, sign, element("div", { className: "tiles" }, ...tiles)),
  );

  return {
    revealAll() {
      keepStill();
      for (const tile of tiles) tile.click();
    },
  };
}

runArcadeGame({
  game: words,
  styles,
  setUp,
  pays: (multiple, { config }) =>
    wordsText[config.language].words(LADDER.find((rung) => rung.multiple === multiple)?.wordCount ?? 0),
});
