export { exclusionColumns, importExclusions } from "./import-exclusions.ts";
export { importPlayers } from "./import-players.ts";
export { memberColumns } from "./member-columns.ts";
