export { publishDueDrafts } from "./embargoes.ts";
export { kinds } from "./kinds/index.ts";
export { type RenderAs, recordRoutes } from "./record-routes.ts";
export { editingRoutes } from "./routes.ts";
