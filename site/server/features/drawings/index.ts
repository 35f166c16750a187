export { entrySteps, withdrawEntries } from "./entries.ts";
export { addDrawing, addPromotion, openDrawings, unclosedDrawings } from "./promotions.ts";
export { drawingRoutes } from "./routes.ts";
