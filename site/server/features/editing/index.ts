export { publishDueDrafts } from "./embargoes.ts";
export { type RenderAs, recordRoutes } from "./record-routes.ts";
export { editingRoutes } from "./routes.ts";
