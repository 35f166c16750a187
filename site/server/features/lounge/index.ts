export { convertPoints } from "./convert-points.ts";
export { arcadeGame } from "./games.ts";
export { placeWager } from "./play.ts";
export { loungeRoutes } from "./routes.ts";
