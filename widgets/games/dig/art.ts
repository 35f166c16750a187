import ball from "./art/ball.svg?url";
import bone from "./art/bone.svg?url";
import boot from "./art/boot.svg?url";
import crown from "./art/crown.svg?url";
import duck from "./art/duck.svg?url";
import gem from "./art/gem.svg?url";
import key from "./art/key.svg?url";
import ring from "./art/ring.svg?url";
import type { Find } from "./board.ts";

export const ART: Record<Find, string> = { ball, bone, boot, crown, duck, gem, key, ring };
