export { admit } from "./activate.ts";
export { documentsInForce } from "./documents.ts";
export { pruneRegistrations } from "./register.ts";
export { registrationRoutes } from "./routes.ts";
export { markWelcomed } from "./welcome.ts";
