import cart from "./art/cart.svg?url";
import mole from "./art/mole.svg?url";
import nugget from "./art/nugget.svg?url";
import pit from "./art/pit.svg?url";
import scene from "./art/scene.svg?url";

export const ART = { cart, mole, nugget, pit, scene };
