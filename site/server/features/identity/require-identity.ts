import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";

/** For a prize claim, which needs this whatever the flags say. It costs no query. */
export function refuseIfUnverified({ verified }: Pick<PlayerCaller, "verified">): void {
  if (!verified) refuse("identity.required");
}
