import { reelsText } from "#shared/i18n/games/reels.ts";
import { reels } from "#shared/rules/arcade/reels.ts";
import { element } from "../kit/element.ts";
import { picture } from "../kit/field.ts";
import { keepStill, move, pause } from "../kit/motion.ts";
import { type ArcadeTable, runArcadeGame } from "../kit/run-arcade-game.ts";
import type { Game, Table } from "../kit/run-game.ts";
import bunting from "./art/bunting.svg?url";
import fire from "./art/fire.svg?url";
import { ART } from "./art.ts";
import { LINES, laySpins, MOST_SPINS, ROWS, RUNS, type Screen, winsOn } from "./board.ts";
import { lineDrawing, makeMachine } from "./machine.ts";
import styles from "./styles.css?inline";

function setUp(table: ArcadeTable): Game {
  const text = reelsText[table.config.language];
  const { opening, spins } = laySpins(table.multiple, table.config.seed);
  const machine = makeMachine(opening);
  let spinsMade = 0;
  let spinning = Promise.resolve();

  const mascot = picture(ART.chili, "mascot");
  const readout = element("p", { className: "readout" }, text.spinsLeft(MOST_SPINS));
  const button = element("button", { className: "go" }, text.spin);
  const keys = LINES.map((rows, line) => element("span", {}, String(line + 1), lineDrawing(rows)));

  function describe(screen: Screen): void {
    const namesIn = (row: number): string => screen.map((reel) => reel[row] && text.symbols[reel[row]]).join(", ");
    machine.window.ariaLabel = Array.from({ length: ROWS }, (_, row) => text.row(row + 1, namesIn(row))).join(" ");
  }

  async function spin(): Promise<void> {
    const screen = spins[spinsMade++];
    if (!screen) return;
    table.start();
    button.ariaDisabled = "true";
    void move(mascot, { rotate: ["0deg", "-12deg", "12deg", "0deg"] }, { duration: 500, iterations: 4 });
    await machine.spinTo(screen);
    describe(screen);

    const [win] = winsOn(screen);
    const isLast = spinsMade === spins.length;
    const verdict = win ? text.win(win.line + 1, win.length, text.symbols[win.symbol]) : text.noLine;
    const left = text.spinsLeft(MOST_SPINS - spinsMade);
    readout.replaceChildren(isLast ? verdict : left);
    table.say(isLast ? verdict : `${verdict}. ${left}`);
    if (win) {
      machine.showWin(win);
      keys[win.line]?.classList.add("hit");
      await pause(700);
    }
    if (isLast) table.end();
    else button.ariaDisabled = null;
  }

  button.onclick = () => {
    if (!button.ariaDisabled) spinning = spin();
  };
  describe(opening);
  const lines = element("div", { className: "lines", role: "img", ariaLabel: text.lines }, ...keys);
  const cabinet = element("div", { className: "cabinet" }, machine.window, lines);
  table.stage.style.setProperty("--bunting", `url(${bunting})`);
  table.stage.style.setProperty("--fire", `url(${fire})`);
  table.stage.append(
    element(
      "div",
      { className: "cantina" },
      mascot,
      cabinet,
      element("div", { className: "controls" }, readout, button),
    ),
  );

  return {
    async revealAll() {
      keepStill();
      await spinning;
      while (spinsMade < spins.length) await spin();
    },
  };
}

function pays(multiple: number, { config }: Table): Node {
  const names = reelsText[config.language].symbols;
  const { length = 0, symbols = [] } = RUNS.find((run) => run.multiple === multiple) ?? {};
  const pictures = symbols.map((symbol) => picture(ART[symbol], "", names[symbol]));
  return element("span", { className: "run" }, `${length} × `, ...pictures);
}

runArcadeGame({ game: reels, styles, setUp, pays });
