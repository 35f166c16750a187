export { changeSettings } from "./change-settings.ts";
export { clubRoutes } from "./routes.ts";
