import acorn from "./art/acorn.svg?url";
import bloom from "./art/bloom.svg?url";
import chick from "./art/chick.svg?url";
import chili from "./art/chili.svg?url";
import crown from "./art/crown.svg?url";
import egg from "./art/egg.svg?url";
import feather from "./art/feather.svg?url";
import quail from "./art/quail.svg?url";
import scene from "./art/scene.svg?url";
import star from "./art/star.svg?url";
import tumbleweed from "./art/tumbleweed.svg?url";
import turquoise from "./art/turquoise.svg?url";

export const ART = { acorn, bloom, chick, chili, crown, egg, feather, quail, scene, star, tumbleweed, turquoise };
