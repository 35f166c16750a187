export { mailPasswordLinks } from "./mail-links.ts";
export { pruneMailedKeys } from "./mailed-keys.ts";
