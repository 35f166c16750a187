import type { Visit } from "./visit.ts";

/** Null where the call finds nothing, so that the page can answer "not found". */
export async function orMissing<Found>({ problemOf }: Visit, call: Promise<Found>): Promise<Found | null> {
  try {
    return await call;
  } catch (error) {
    if (problemOf(error).status === 404) return null;
    throw error;
  }
}
