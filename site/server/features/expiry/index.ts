export { expirePoints } from "./passes.ts";
export { expiryRoutes } from "./routes.ts";
