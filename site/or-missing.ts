import type { Visit } from "./visit.ts";

/** Null where the call finds nothing, so that the page can answer "not found". */
export function orMissing<Found>({ problemOf }: Visit, call: Promise<Found>): Promise<Found | null> {
  return call.catch((error: unknown) => (problemOf(error).status === 404 ? null : Promise.reject(error)));
}
