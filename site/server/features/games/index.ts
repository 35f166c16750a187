export {
  type ActivityBonuses,
  activityBonuses,
  addBonusCampaign,
  type BonusCampaign,
  bestBonus,
  changeBonusCampaign,
  type NewBonusCampaign,
} from "./bonus-campaigns.ts";
export {
  catalogue,
  type Game,
  type NewGame,
  publicSummaryOf,
  saveGames,
  summaryOf,
  ticketFormatOf,
} from "./catalogue.ts";
export { gameColumns, gameNumberColumn, knownGame } from "./game-columns.ts";
export { importGames } from "./import-games.ts";
export { importJackpots, jackpotColumns } from "./import-jackpots.ts";
export { importPrizes, prizeColumns } from "./import-prizes.ts";
export { type GameJackpot, readJackpots, saveJackpots } from "./jackpots.ts";
export { gameRoutes } from "./routes.ts";
export { listedGames, shownGame, withinMonthsShown } from "./shown-games.ts";
export { strandsTickets } from "./strands-tickets.ts";
export { addTag, addTagType, changeTag, changeTagType } from "./tags.ts";
