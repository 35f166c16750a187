export { enterTicket } from "./enter-ticket.ts";
export { feedCancellations, feedTickets } from "./feed.ts";
export type { Collecting, TicketHooks } from "./hooks.ts";
export { importTickets } from "./import-tickets.ts";
export { listTicketEntries } from "./list-entries.ts";
export { ticketData } from "./personal-data.ts";
export { ticketRoutes } from "./routes.ts";
