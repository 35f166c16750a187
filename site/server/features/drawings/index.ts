export { enteredDrawings } from "./entered-drawings.ts";
export { entrySteps, withdrawEntries } from "./entries.ts";
export { type OpenDrawing, openDrawings, unclosedDrawings } from "./open-drawings.ts";
export { drawingData } from "./personal-data.ts";
export { addPromotion, changePromotion } from "./promotions.ts";
export { drawingRoutes } from "./routes.ts";
export { runDrawings } from "./run-drawings.ts";
export { promotionDrawings } from "./summaries.ts";
