export { accountRoutes, privacyRoutes } from "./routes.ts";
export { actOnPlayer, heldPlayers, STAFF_ACTIONS, type StaffAction } from "./standing.ts";
