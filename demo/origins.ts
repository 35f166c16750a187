import type { Config } from "#server/platform/config.ts";

/** Answering to no other name keeps a web page from reaching the open sandbox by rebinding its own. */
export const DEMO_HOST_NAMES = ["localhost", "127.0.0.1", "[::1]"];
export const PARTNER_HOST = "127.0.0.1";

/** Browsers treat 127.0.0.1 and localhost as different sites, as a real partner's would be. */
export function partnerSiteOrigin({ port }: Config): string {
  return `http://${PARTNER_HOST}:${port + 1}`;
}
