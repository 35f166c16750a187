export { changeSettings, storedSettings } from "./change-settings.ts";
export { clubRoutes } from "./routes.ts";
