import type { CallContract } from "#shared/contracts/call.ts";
import { OUTAGE_RECHECK_MS, outagePhase } from "#shared/rules/outage.ts";
import type { Club } from "./club.ts";
import { refuse } from "./refusal.ts";

/** It reads only the settings in memory, so it also answers while the database is away. */
export function isInOutage(club: Club): boolean {
  return club.settings.outage.isOn && outagePhase(club.settings.outage, club.now()) === "active";
}

/** For `Retry-After`: until the expected end, or the next check if that is sooner, since work can finish early. */
export function outageRetrySeconds(club: Club): number {
  const { endsAt } = club.settings.outage;
  const leftMs = endsAt ? Date.parse(endsAt) - club.now().getTime() : Number.POSITIVE_INFINITY;
  return Math.max(1, Math.ceil(Math.min(leftMs, OUTAGE_RECHECK_MS) / 1000));
}

/** An outage stops what players and guests do. Public reading, such as draw results, and calls with a key go on. */
export function stopsInOutage({ access, pages, duringOutage }: CallContract): boolean {
  return !duringOutage && (access === "player" || (access === "anyone" && pages !== "everyOrigin"));
}

export function refuseInOutage(club: Club, contract: CallContract): void {
  if (isInOutage(club) && stopsInOutage(contract)) refuse("club.outage");
}
