import type { Sweepstakes } from "#shared/contracts/sweepstakes.ts";
import { orMissing } from "../or-missing.ts";
import { noticePath } from "../paths.ts";
import type { Visit } from "../visit.ts";

/** The lounge, with a warning in the message bar. */
export const SWEEPSTAKES_UNAVAILABLE = noticePath("rewardUnavailable", "/lucky-lounge");

export function loadSweepstakes(visit: Visit, id = ""): Promise<Sweepstakes | null> {
  return orMissing(visit, visit.call("GET /sweepstakes/{id}", { params: { id } }));
}
