import { dropText } from "#shared/i18n/games/drop.ts";
import { drop as game } from "#shared/rules/arcade/drop.ts";
import { element } from "../kit/element.ts";
import fieldStyles from "../kit/field.css?inline";
import { figure, layField, picture, pulse, roveWithArrows, worth } from "../kit/field.ts";
import { keepStill, move } from "../kit/motion.ts";
import { prizeParts } from "../kit/prize-parts.ts";
import { runArcadeGame } from "../kit/run-arcade-game.ts";
import type { Game, Table } from "../kit/run-game.ts";
import { sound } from "../kit/sound.ts";
import { ART } from "./art.ts";
import { BAYS, CHUTES, fallOf, NUGGETS } from "./board.ts";
import { across, mine } from "./mine.ts";
import styles from "./styles.css?inline";

const MIDDLE_CHUTE = 4;

function setUp(table: Table): Game {
  const text = dropText[table.config.language];
  const { board, drop } = mine(table);
  const hint = element("p", { className: "heading hint" }, text.hint);
  const pouch = Array.from({ length: NUGGETS }, () => element("li", {}, picture(ART.nugget, "", text.nugget)));
  const mole = element("div", { className: "mole" }, picture(ART.mole), picture(ART.nugget, "held"));
  let [dropped, landed, won] = [0, 0, 0];

  function stand(chute: number): void {
    mole.style.translate = `${across(2 * chute)}cqw`;
  }

  async function release(chute: number): Promise<void> {
    if (dropped === NUGGETS) return;
    table.start();
    const nugget = dropped++;
    const slot = pouch[nugget] as HTMLElement;
    slot.className = "spent";
    stand(chute);
    if (dropped === NUGGETS) {
      mole.lastElementChild?.remove();
      for (const button of chutes.children) button.ariaDisabled = "true";
    }
    sound({ hz: 500, toHz: 1600, ms: 160, wave: "noise" });
    void move(mole, { scale: ["1", "1.12 0.85", "1"] }, { duration: 260 });

    const pays = await drop(fallOf(table.config, nugget, chute));
    won += pays;
    slot.className = pays ? "earned" : "";
    slot.replaceChildren(figure(table, pays, "compact"));
    pulse(slot);
    if (pays) void move(mole, { transform: ["none", "translateY(-22%)", "none"] }, { duration: 260, iterations: 2 });
    if (won) hint.textContent = text.total(worth(table, won));
    table.say(text.landed(nugget + 1, NUGGETS, pays ? worth(table, pays) : text.nothing));
    if (++landed === NUGGETS) table.end();
  }

  const buttons = CHUTES.map((chute) => {
    const aim = (): void => (dropped < NUGGETS ? stand(chute) : undefined);
    return element("button", {
      ariaLabel: text.chute(chute),
      onclick: () => release(chute),
      onfocus: aim,
      onpointerenter: aim,
    });
  });
  const chutes = element("div", { className: "chutes" }, ...buttons);
  roveWithArrows(chutes);
  stand(MIDDLE_CHUTE);
  board.append(mole, chutes);
  layField(table, ART.scene, hint, board, element("ol", { className: "legend", ariaLabel: text.pouch }, ...pouch));

  return {
    revealAll() {
      keepStill();
      while (dropped < NUGGETS) void release(MIDDLE_CHUTE);
    },
  };
}

/** Several mixes of carts may make a prize. This one uses the largest. */
function pays(multiple: number, table: Table): string {
  const [mix = []] = prizeParts(
    { prize: multiple, wager: 1 },
    BAYS.toSorted((a, b) => b.pays - a.pays),
    NUGGETS,
  );
  const carts = [...new Set(mix)].map((cart) => {
    const times = mix.filter((each) => each === cart).length;
    return `${times > 1 ? `${times} × ` : ""}${figure(table, cart.pays, "compact")}`;
  });
  return carts.join(" + ");
}

runArcadeGame({ game, styles: fieldStyles + styles, pays, paysByExample: true, setUp });
