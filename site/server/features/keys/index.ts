export { addKey, identifyKey, KEY_PREFIX, listKeys, revokeKey } from "./keys.ts";
