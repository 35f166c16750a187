import type { IdentityProvider } from "#server/gateways/identity-provider.ts";
import type { Club } from "#server/platform/club.ts";

const providers = new WeakMap<Club, IdentityProvider>();

/** Until this is called, every player is verified by staff, from a document. */
export function connectIdentityProvider(club: Club, provider: IdentityProvider): void {
  providers.set(club, provider);
}

export function providerOf(club: Club): IdentityProvider | undefined {
  return providers.get(club);
}
