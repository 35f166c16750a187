import blender from "./art/blender.svg?url";
import coconut from "./art/coconut.svg?url";
import grapes from "./art/grapes.svg?url";
import lime from "./art/lime.svg?url";
import orange from "./art/orange.svg?url";
import pineapple from "./art/pineapple.svg?url";
import scene from "./art/scene.svg?url";
import strawberry from "./art/strawberry.svg?url";
import toucan from "./art/toucan.svg?url";

export const ART = { blender, coconut, grapes, lime, orange, pineapple, scene, strawberry, toucan };
