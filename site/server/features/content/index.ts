export { addContent, changeContent, listContent, removeContent } from "./edit-content.ts";
export { type ContentRecord, pageInForce } from "./live-content.ts";
export { contentRoutes } from "./routes.ts";
