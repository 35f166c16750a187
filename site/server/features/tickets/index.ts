export { feedCancellations, feedTickets } from "./feed.ts";
export { importTickets } from "./import-tickets.ts";
export { ticketRoutes } from "./routes.ts";
