export { feedbackData } from "./personal-data.ts";
export { feedbackRoutes } from "./routes.ts";
