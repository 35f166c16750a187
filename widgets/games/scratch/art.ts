import { element } from "../kit/element.ts";
import cactus from "./art/cactus.svg?url";
import chili from "./art/chili.svg?url";
import coin from "./art/coin.svg?url";
import gem from "./art/gem.svg?url";
import moon from "./art/moon.svg?url";
import sun from "./art/sun.svg?url";
import type { ScratchSymbol } from "./board.ts";

const ART = { cactus, chili, coin, gem, moon, sun };

export function picture(symbol: ScratchSymbol, alt = ""): HTMLElement {
  return element("img", { src: ART[symbol], alt, draggable: false });
}
