import font from "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?url";
import { amountIn } from "#shared/i18n/amounts.ts";
import { kitText } from "#shared/i18n/games/kit.ts";
import type { GameConfig, GameMessage } from "#shared/rules/game-messages.ts";
import { oneIn } from "#shared/rules/pay-table.ts";
import { element } from "./element.ts";
import kitStyles from "./styles.css?inline";

/** What the kit gives a game. */
export interface Table {
  config: GameConfig;
  /** Where the game draws itself. It is a size container. */
  stage: HTMLElement;
  /** Call at the player's first move. Later calls do nothing. */
  start(): void;
  /** Call once the whole result is on show. The kit then says what was won. */
  end(): void;
  /** Reads something out to a screen reader. */
  say(words: string): void;
  /** An amount of the play's currency, in words. */
  amount(value: number): string;
  /** The chance of a row of the pay table, in words. */
  odds(weight: number): string;
}

export interface Game {
  /** Shows all that is left, and leads to `end`. */
  revealAll(): void;
}

export const tell = (type: GameMessage): void => parent.postMessage({ type }, "*");

const LONGEST_VEIL_MS = 5000;

/** On a slow line the board is built well before its pictures come, and would be played blank. */
async function veilUntilDrawn(main: HTMLElement): Promise<void> {
  main.ariaBusy = "true";
  const parts = [...[...document.images].map((image) => image.decode()), document.fonts.load("1em Outfit")];
  await Promise.race([Promise.allSettled(parts), new Promise((resolve) => setTimeout(resolve, LONGEST_VEIL_MS))]);
  main.ariaBusy = null;
}

function open(config: GameConfig, setUp: (table: Table) => Game): void {
  const { language, currency, prize, payTable, mode, wager } = config;
  const text = kitText[language];
  const button = (label: string, className: string, onclick: () => void): HTMLElement =>
    element("button", { className, onclick }, label);
  const stage = element("div", { className: "stage" });
  const spoken = element("p", { className: "spoken", role: "status" });
  const result = element("p", { className: "result", role: "status" });
  const actions = element("div", { className: "actions" });
  let progress: "new" | "started" | "ended" = "new";

  const table: Table = {
    config,
    stage,
    say: (words) => spoken.replaceChildren(words),
    amount: (value) => amountIn(language, value, currency),
    odds: (weight) => text.odds(oneIn(payTable, weight).toLocaleString(`${language}-US`)),
    start() {
      if (progress !== "new") return;
      progress = "started";
      tell("start");
    },
    end() {
      if (progress === "ended") return;
      table.start();
      progress = "ended";
      document.body.classList.add(prize > 0 ? "won" : "lost");
      result.replaceChildren(prize > 0 ? text[mode === "fun" ? "wonForFun" : "won"](table.amount(prize)) : text.lost);
      const exit = button(text.exit, config.canRelaunch ? "" : "main", () => tell("exit"));
      const relaunch = config.canRelaunch ? [button(text.relaunch, "main", () => tell("relaunch"))] : [];
      actions.replaceChildren(
        button(text.replay, "", () => tell("replay")),
        ...relaunch,
        exit,
      );
      // Not a button: one more press of Enter must not start a play or close this one.
      result.tabIndex = -1;
      result.focus();
      tell("end");
    },
  };

  document.title = config.name;
  document.documentElement.lang = language;
  document.body.classList.toggle("moving", !config.reducedMotion);
  const fixed = wager === null ? text.fixed : text.fixedAtWager;
  const notice = `${text.modes[mode]} ${fixed}`.trim();
  const footer = element("div", { className: "footer" }, result, actions, element("small", {}, notice));
  const main = element("main", { ariaLabel: config.name }, stage, footer, spoken);
  document.body.append(main);
  const game = setUp(table);
  void veilUntilDrawn(main);
  actions.append(
    button(text.revealAll, "", () => {
      table.start();
      game.revealAll();
    }),
  );
}

/** A game's `main.ts` calls this once. It speaks to the host, and supplies the controls that every game has. */
export function runGame(styles: string, setUp: (table: Table) => Game): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(kitStyles + styles);
  document.adoptedStyleSheets = [sheet];
  document.fonts.add(new FontFace("Outfit", `url(${font})`, { weight: "100 900", display: "swap" }));

  let isOpen = false;
  addEventListener("message", ({ source, data }) => {
    if (isOpen || source !== parent || data?.type !== "config") return;
    isOpen = true;
    open(data, setUp);
  });
  // The host's dialog cannot hear keys that are pressed in here.
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector(":popover-open")) tell("exit");
  });
  tell("ready");
}
