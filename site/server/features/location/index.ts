export { refuseUnlessCleared } from "./clearance.ts";
export { locationRoutes } from "./routes.ts";
