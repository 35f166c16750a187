import type { Club } from "#server/platform/club.ts";
import type { Identity } from "#shared/contracts/identity.ts";
import { identityStanding } from "#shared/rules/identity.ts";
import { pollProvider } from "./ask-provider.ts";
import { settle } from "./attempts.ts";
import { type Facts, readFacts } from "./facts.ts";
import { providerOf } from "./provider.ts";

function identityIn(club: Club, facts: Facts): Identity {
  return {
    ...identityStanding(facts, club.now()),
    provider: providerOf(club)?.name ?? null,
    scanUrl: facts.pending?.providerUrl ?? null,
    reason: facts.attempts[0]?.reason ?? null,
  };
}

export async function describeIdentity(club: Club, playerId: number): Promise<Identity> {
  return identityIn(club, await readFacts(club, playerId));
}

/** The same, after catching up on an attempt that is waiting. */
export async function refreshIdentity(club: Club, playerId: number): Promise<Identity> {
  const facts = await readFacts(club, playerId);
  const { pending, detailsHash } = facts;
  if (!pending) return identityIn(club, facts);
  if (pending.detailsHash === detailsHash) await pollProvider(club, pending);
  else await club.transaction((trx) => settle(club, trx, pending, { status: "expired" }));
  return describeIdentity(club, playerId);
}
