export { importExclusions } from "./import-exclusions.ts";
export { importPlayers } from "./import-players.ts";
