export { LISTS as historyLists } from "./lists.ts";
export { historyRoutes } from "./routes.ts";
export { details, revealRow, type Words } from "./rows.ts";
