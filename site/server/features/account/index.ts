export { accountRoutes, privacyRoutes } from "./routes.ts";
export { actOnPlayer, heldPlayers, type StaffAction } from "./standing.ts";
