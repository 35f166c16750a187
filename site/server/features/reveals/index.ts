export { mountGameFrames } from "./frame-pages.ts";
export {
  addRevealGame,
  promotionGames,
  type RevealGame,
  renameRevealGame,
  revealGame,
  revealGameLike,
  setPromotionReveal,
} from "./games.ts";
export { revealData } from "./personal-data.ts";
export { listReveals, revealRoutes } from "./routes.ts";
export { drawOutcome, prizeSourceKey, settleReveals, takeBackReveals } from "./settle.ts";
