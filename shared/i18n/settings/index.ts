import { en } from "./en.ts";
import { es } from "./es.ts";

export const settingsText = { en, es };
