export { addKey, identifyKey, KEY_PREFIX, revokeKey } from "./keys.ts";
