export { addBonusCampaign, type BonusCampaign, bestBonus } from "./bonus-campaigns.ts";
export { catalogue, type Game, type NewGame, saveGames, summaryOf, ticketFormatOf } from "./catalogue.ts";
export { gameNumberColumn, importGames } from "./import-games.ts";
export { gameRoutes } from "./routes.ts";
