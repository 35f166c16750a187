export { convertPoints } from "./convert-points.ts";
export { claimDailyBonus } from "./daily-bonus.ts";
export { placeWager } from "./play.ts";
export { loungeRoutes } from "./routes.ts";
