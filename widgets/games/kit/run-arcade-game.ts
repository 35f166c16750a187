import { createElement, ListOrdered, Volume2, VolumeX } from "lucide";
import { kitText } from "#shared/i18n/games/kit.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import type { ArcadeGame } from "#shared/rules/arcade/game.ts";
import arcadeStyles from "./arcade.css?inline";
import { celebrate } from "./celebrate.ts";
import { element } from "./element.ts";
import { keepStill } from "./motion.ts";
import { type Pays, prizePanel } from "./prize-panel.ts";
import { type Game, runGame, type Table, tell } from "./run-game.ts";
import { hush, setSound } from "./sound.ts";

export interface ArcadeTable extends Table {
  /** The prize as a multiple of the wager, and 0 for a losing play. */
  multiple: number;
}

interface Parts {
  game: ArcadeGame;
  styles: string;
  pays: Pays;
  /** Smaller wins add up, so `pays` shows only one of the ways to a prize. */
  paysByExample?: true;
  setUp(table: ArcadeTable): Game;
}

function soundToggle({ config }: Table): HTMLElement {
  const button = element("button", { ariaLabel: kitText[config.language].sound });
  function show(isOn: boolean): void {
    setSound(isOn);
    button.ariaPressed = String(isOn);
    button.replaceChildren(createElement(isOn ? Volume2 : VolumeX, { "aria-hidden": "true" }));
    button.onclick = () => {
      show(!isOn);
      tell(isOn ? "mute" : "unmute");
    };
  }
  show(config.sound);
  return button;
}

/** `runGame`, with what a game for a wager adds: the neon look, sound, the prizes and odds, and a celebration. */
export function runArcadeGame({ game, styles, pays, paysByExample, setUp }: Parts): void {
  runGame(arcadeStyles + styles, (table) => {
    const { config, stage } = table;
    const multiple = config.prize / (config.wager ?? 1);
    if (config.reducedMotion) keepStill();

    const panel = prizePanel(table, inLanguage(game.howToPlay, config.language), pays, paysByExample);
    const prizes = element(
      "button",
      { className: "show-prizes", popoverTargetElement: panel },
      createElement(ListOrdered, { "aria-hidden": "true" }),
      kitText[config.language].prizes,
    );
    const title = element("h1", { className: "spoken" }, config.name);
    stage.before(title);
    stage.after(element("div", { className: "tools" }, prizes, soundToggle(table)), panel);

    let hasEnded = false;
    function end(): void {
      if (hasEnded) return;
      hasEnded = true;
      table.end();
      hush(false);
      celebrate(stage, multiple, config.reducedMotion);
    }
    const board = setUp({ ...table, multiple, end });
    return {
      revealAll() {
        hush(true);
        board.revealAll();
      },
    };
  });
}
