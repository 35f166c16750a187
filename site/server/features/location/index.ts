export { isLocatedForGames } from "./check-location.ts";
export { refuseUnlessCleared } from "./clearance.ts";
export { importRegion } from "./import-region.ts";
export { currentRegion } from "./region.ts";
export { locationRoutes } from "./routes.ts";
