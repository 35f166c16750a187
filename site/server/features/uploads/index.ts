export { type CleanImage, cleanImage, imageTypeOf } from "./clean-image.ts";
export { mountImages, readImage, storeImage } from "./images.ts";
export { uploadData } from "./personal-data.ts";
export { privateImage } from "./private-image.ts";
export { uploadRoutes } from "./routes.ts";
export { storeUpload } from "./uploads.ts";
