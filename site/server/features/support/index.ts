export { adjustBalance } from "./adjustments.ts";
export { examineAccounts } from "./examine-accounts.ts";
export { supportData } from "./personal-data.ts";
export { deskPlayerRoutes } from "./player-routes.ts";
export { queueRoutes } from "./queues/routes.ts";
export { deskTicketRoutes } from "./ticket-routes.ts";
