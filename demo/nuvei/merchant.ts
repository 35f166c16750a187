import type { NuveiAccount } from "#server/gateways/nuvei/account.ts";
import type { Config } from "#server/platform/config.ts";
import { partnerSiteOrigin } from "../origins.ts";

/** What the real adapter is given in the demo. The provider is on the second origin, as a real one is on its own. */
export function sandboxMerchant(config: Config): NuveiAccount {
  return {
    origin: partnerSiteOrigin(config),
    merchantId: "1000000000000000001",
    siteId: "100001",
    secret: "sandbox-secret",
  };
}
