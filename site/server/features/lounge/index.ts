export { convertPoints } from "./convert-points.ts";
export { placeWager } from "./play.ts";
export { loungeRoutes } from "./routes.ts";
