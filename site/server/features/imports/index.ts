export { importers } from "./importers.ts";
export { dropLapsedImports } from "./imports.ts";
export { importRoutes } from "./routes.ts";
export { stopImports } from "./run-import.ts";
