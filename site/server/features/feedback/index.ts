export { feedbackData } from "./personal-data.ts";
export { feedbackRoutes } from "./routes.ts";
export { playerAsSender, sendFeedback } from "./send-feedback.ts";
