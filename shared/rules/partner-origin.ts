export const PARTNER_SCOPES = ["tickets", "balances", "rewards", "arcade", "store"] as const;
export type PartnerScope = (typeof PARTNER_SCOPES)[number];
export const DEFAULT_PARTNER_SCOPES: PartnerScope[] = ["tickets", "balances"];

export function isLoopbackHost(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/.test(hostname);
}

/** The origin as a browser would send it, or null if tokens would not be safe there or more than an origin was given. */
export function partnerOrigin(typed: string): string | null {
  const url = URL.parse(typed);
  if (!url || url.href !== `${url.origin}/` || url.hostname.includes("*")) return null;
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopbackHost(url.hostname)) ? url.origin : null;
}
