export { announce, announceStep } from "./announce.ts";
export { deliverWebhooks, pruneDeliveries } from "./deliver.ts";
export { webhookRoutes } from "./routes.ts";
