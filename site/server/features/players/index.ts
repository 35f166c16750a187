export { type Consent, recordConsents } from "./consents.ts";
export { createPlayers, type NewPlayer, type PlayerStatus } from "./create-players.ts";
export { addExclusions, exclusionEnds, FOR_LIFE, type Person, refuseIfExcluded } from "./exclusion.ts";
export { hashPassword, withHasher } from "./passwords.ts";
export { playerRoutes } from "./routes.ts";
