import avocado from "./art/avocado.svg?url";
import chili from "./art/chili.svg?url";
import corn from "./art/corn.svg?url";
import flame from "./art/flame.svg?url";
import lime from "./art/lime.svg?url";
import maracas from "./art/maracas.svg?url";
import taco from "./art/taco.svg?url";
import type { ReelSymbol } from "./board.ts";

export const ART: Record<ReelSymbol, string> = { avocado, chili, corn, flame, lime, maracas, taco };
