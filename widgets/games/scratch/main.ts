import { scratchText } from "#shared/i18n/games/scratch.ts";
import { winningRows } from "#shared/rules/pay-table.ts";
import { element } from "../kit/element.ts";
import { type Game, runGame, type Table } from "../kit/run-game.ts";
import scene from "./art/scene.svg?url";
import { picture } from "./art.ts";
import { layBoard, type ScratchSymbol, SYMBOLS } from "./board.ts";
import { throwFlecks } from "./flecks.ts";
import { type Foil, makeFoil, type Point } from "./foil.ts";
import styles from "./styles.css?inline";

/** Past this the symbol is plain to see, and the rest of the foil falls away. */
const CLEAR_FROM_SHARE = 0.58;
/** A press that moves less than this is a tap. */
const TAP_PX = 10;
const SWEEP_MS = 300;
const STAGGER_MS = 90;

interface Square {
  symbol: ScratchSymbol;
  button: HTMLButtonElement;
  foil: Foil;
  state: "covered" | "sweeping" | "clear";
}

function prizeList({ config, amount, odds }: Table, winner: ScratchSymbol | undefined): HTMLElement {
  const text = scratchText[config.language];
  const rows = winningRows(config.payTable).map((row, place) => {
    const symbol = SYMBOLS[place] ?? "moon";
    const words = element("span", {}, element("b", {}, amount(row.amount)), element("small", {}, odds(row.weight)));
    return element("li", { className: symbol === winner ? "match" : "" }, picture(symbol, text.symbols[symbol]), words);
  });
  return element("ul", { ariaLabel: text.prizes }, ...rows);
}

function setUp(table: Table): Game {
  const { language, reducedMotion } = table.config;
  const text = scratchText[language];
  const { squares: symbols, winner } = layBoard(table.config);
  let travelledPx = 0;
  let last: Point | null = null;

  const squares = symbols.map((symbol, place): Square => {
    const foil = makeFoil();
    const properties = { className: symbol === winner ? "match" : "", ariaLabel: text.covered(place + 1) };
    return { symbol, foil, state: "covered", button: element("button", properties, picture(symbol), foil.canvas) };
  });

  function clear(square: Square): void {
    if (square.state === "clear") return;
    square.state = "clear";
    square.button.classList.add("clear");
    square.button.ariaLabel = text.uncovered(squares.indexOf(square) + 1, text.symbols[square.symbol]);
    table.say(square.button.ariaLabel);
    if (squares.some(({ state }) => state !== "clear")) return;
    table.end();
    for (const { button } of squares.filter(({ symbol }) => symbol === winner && !reducedMotion)) {
      const { x, y, width } = button.getBoundingClientRect();
      throwFlecks(x + width / 2, y + width / 2, 28, 170);
    }
  }

  /** Scratches a square on behalf of a tap or a key. */
  function sweep(square: Square): void {
    table.start();
    if (reducedMotion) clear(square);
    if (square.state !== "covered") return;
    square.state = "sweeping";
    const turns: Point[] = [0, 1, 2, 3, 4, 5, 6].map((turn) => [turn % 2 ? 0.9 : 0.1, 0.1 + turn * 0.135]);
    const { x, y, width } = square.button.getBoundingClientRect();
    for (const [turn, to] of turns.entries()) {
      const stroke = (): void => {
        square.foil.rub(turns[turn - 1] ?? to, to);
        throwFlecks(x + to[0] * width, y + to[1] * width, 1, 30);
      };
      setTimeout(stroke, (turn * SWEEP_MS) / turns.length);
    }
    setTimeout(() => clear(square), SWEEP_MS);
  }

  function rub(from: Point, to: Point): void {
    table.start();
    for (const square of squares.filter(({ state }) => state === "covered")) {
      const { x, y, width } = square.button.getBoundingClientRect();
      const within = ([pageX, pageY]: Point): Point => [(pageX - x) / width, (pageY - y) / width];
      if (square.foil.rub(within(from), within(to)) > 0 && !reducedMotion) throwFlecks(...to, 3, 36);
      if (square.foil.wornShare() >= CLEAR_FROM_SHARE) clear(square);
    }
  }

  const board = element("div", { className: "board" }, ...squares.map(({ button }) => button));
  board.onpointerdown = ({ clientX, clientY }) => {
    travelledPx = 0;
    last = [clientX, clientY];
  };
  addEventListener("pointermove", ({ clientX, clientY, buttons, isPrimary }) => {
    if (!isPrimary) return;
    if (!buttons) last = null;
    if (!last) return;
    travelledPx += Math.hypot(clientX - last[0], clientY - last[1]);
    rub(last, [clientX, clientY]);
    last = [clientX, clientY];
  });
  addEventListener("pointerup", () => {
    last = null;
  });
  for (const [place, square] of squares.entries()) {
    // A click from the keyboard has no count of presses.
    square.button.onclick = ({ detail }) => (detail === 0 || travelledPx < TAP_PX) && sweep(square);
    square.button.onkeydown = ({ key }) =>
      squares[place + ({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }[key] ?? 0)]?.button.focus();
  }

  const heading = element("div", { className: "rule" }, element("h1", {}, text.rule), element("p", {}, text.hint));
  table.stage.style.backgroundImage = `url(${scene})`;
  table.stage.append(element("div", { className: "card" }, heading, board, prizeList(table, winner)));

  return {
    revealAll() {
      const covered = squares.filter(({ state }) => state === "covered");
      for (const [place, square] of covered.entries()) {
        setTimeout(() => sweep(square), reducedMotion ? 0 : place * STAGGER_MS);
      }
    },
  };
}

runGame(styles, setUp);
