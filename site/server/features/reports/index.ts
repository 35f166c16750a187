export { marketingListRoutes } from "./marketing-list.ts";
export { reportRoutes } from "./routes.ts";
export { foldReports } from "./totals.ts";
