import { toJson } from "./to-json.ts";

const PREFIX = "players-club:";

export interface Store {
  get<Value>(key: string): Value | null;
  /** Null removes. False means that the browser refused, and the value lasts only as long as the page. */
  set(key: string, value: unknown): boolean;
  keys(): string[];
}

/** With third-party cookies blocked, even reading `localStorage` can throw. Memory then stands in. */
function storeOn(area: "localStorage" | "sessionStorage"): Store {
  const memory = new Map<string, unknown>();
  const attempt = <Result>(use: (storage: Storage) => Result, otherwise: Result): Result => {
    try {
      return use(window[area]);
    } catch {
      return otherwise;
    }
  };
  return {
    get: (key) => (memory.has(key) ? memory.get(key) : attempt((storage) => JSON.parse(storage[PREFIX + key]), null)),
    set(key, value) {
      const isKept = attempt((storage) => {
        if (value === null) storage.removeItem(PREFIX + key);
        else storage.setItem(PREFIX + key, toJson(value));
        return true;
      }, false);
      if (isKept) memory.delete(key);
      else memory.set(key, value);
      return isKept;
    },
    keys: () => attempt(Object.keys, []).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
  };
}

/** Shared by this origin's tabs. */
export const lasting = storeOn("localStorage");
/** Survives a reload or a redirect, in this tab alone. */
export const inThisTab = storeOn("sessionStorage");
