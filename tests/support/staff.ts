import { hash } from "node:crypto";
import { TOTP } from "otpauth";
import { PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";

/** An authenticator's code. Setting up an account spends the present one, so by default this is the next. */
export function codeFor({ secret }, stepsAhead = 1) {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + stepsAhead * 30_000 });
}

/** As a new member of staff with this role, or as one from `demo.staff`. */
export async function signInAsStaff(page, demo, who) {
  const member = typeof who === "string" ? await demo.staff(who) : who;
  await page.context().addCookies([{ name: "club-staff", value: member.token, url: demo.origin, httpOnly: true }]);
  return member;
}

/** The access token that the sample partner's page would hold for this player. */
export async function partnerTokenFor(demo, { token }) {
  const codeVerifier = "v".repeat(43);
  const codeChallenge = hash("sha256", codeVerifier, "base64url");
  const body = { returnTo: `${demo.partnerOrigin}/`, state: "s".repeat(16), codeChallenge, allow: PARTNER_SCOPES };
  const { code } = (await demo.api("POST /partner-authorizations", { token, body })).body;
  const headers = { origin: demo.partnerOrigin };
  return (await demo.api("POST /partner-tokens", { body: { code, codeVerifier }, headers })).body.accessToken;
}

/** Opens a page of the console, and waits until all that it reads has arrived. */
export async function openConsole(page, demo, path) {
  await page.goto(demo.origin + path);
  await page.waitForFunction(() => document.querySelector("main h1") && !document.querySelector("main .skeleton"));
}
