import type { PaymentProvider } from "#server/gateways/payment-provider.ts";
import type { Club } from "#server/platform/club.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import { flagsOn } from "#shared/rules/flags.ts";

const providers = new WeakMap<Club, PaymentProvider>();

/** Until this is called, bundles are "coming soon" whatever the flags say. */
export function connectPaymentProvider(club: Club, provider: PaymentProvider): void {
  providers.set(club, provider);
}

export function providerOf(club: Club): PaymentProvider | undefined {
  return providers.get(club);
}

/** Undefined where bundles are not on sale to this caller. Notices and refunds go on without the flag. */
export function sellerTo(club: Club, caller: Caller | null): PaymentProvider | undefined {
  const flags = flagsOn(club.settings.flags, caller?.kind === "player" ? caller.flagOverrides : {});
  return flags.includes("LL_PAYMENT_ENABLED") ? providerOf(club) : undefined;
}

export function noticeUrlOf(club: Club): string {
  return `${club.config.publicOrigin}/api/v1/payment-notices`;
}
