import { isDeepStrictEqual } from "node:util";
import { refuse } from "./refusal.ts";

/** For a body that is `replacing`. Hold the row's lock from the reading of `stored` until the write. */
export function refuseIfEdited<Values extends object>(was: Values | undefined, stored: NoInfer<Values>): void {
  const hasChanged = Object.entries(was ?? {}).some(([name, value]) => !isDeepStrictEqual(value, Object(stored)[name]));
  if (hasChanged) refuse("content.editedElsewhere");
}
