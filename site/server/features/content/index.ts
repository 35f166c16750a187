export { addContent, changeContent, listContent, removeContent } from "./edit-content.ts";
export { pageInForce } from "./live-content.ts";
export { contentRoutes } from "./routes.ts";
