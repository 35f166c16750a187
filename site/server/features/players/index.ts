export { createPlayers, type NewPlayer, type PlayerStatus } from "./create-players.ts";
export { refuseIfExcluded } from "./exclusion.ts";
export { hashPassword, withHasher } from "./passwords.ts";
export { playerRoutes } from "./routes.ts";
