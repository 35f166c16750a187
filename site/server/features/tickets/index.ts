export { feedCancellations, feedTickets } from "./feed.ts";
export type { Collecting, TicketHooks } from "./hooks.ts";
export { importTickets } from "./import-tickets.ts";
export { ticketData } from "./personal-data.ts";
export { ticketRoutes } from "./routes.ts";
