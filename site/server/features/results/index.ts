export { type Correction, correctResult } from "./correct-result.ts";
export { type DrawGame, findDrawGame, saveDrawSetup, visibleDrawGame } from "./draw-setups.ts";
export { startLiveGames } from "./live-games.ts";
export { type DayRange, listResults, newestFirst } from "./read-results.ts";
export { resultRoutes } from "./routes.ts";
export { type ResultConflict, type StoreSummary, storeResults } from "./store-results.ts";
export { type NewResult, resultOf } from "./tables.ts";
export { type ResultFault, whyNotStorable } from "./why-not-storable.ts";
