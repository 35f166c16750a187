import { pauseOutsideCapacity } from "#server/platform/http/capacity.ts";
import { SIGN_IN_COOKIE } from "#server/platform/http/exchange.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { perMinuteLimit } from "#server/platform/http/rate-limit.ts";
import { Refusal, refuse } from "#server/platform/refusal.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import { checkPassword, isStillPassword } from "./check-password.ts";
import { knownBrowserId, markBrowser } from "./known-browser.ts";
import { endSignIns, listSignIns } from "./own-sign-ins.ts";
import { describeSession, signInBrowser } from "./sign-in.ts";
import { endSignIn } from "./sign-ins.ts";

const limitSignIns = perMinuteLimit(600);

const FLOOD_PAUSE_MS = 1000;

/** A flood that is refused at once comes straight back, and fills the node with its refusals. */
async function slowingFloods<Result>(attempt: () => Promise<Result>): Promise<Result> {
  try {
    return await attempt();
  } catch (error) {
    const isFlood = error instanceof Refusal && (error.key === "server.busy" || error.key === "request.rateLimited");
    // The spread keeps its clients from coming back together.
    if (isFlood) await pauseOutsideCapacity(FLOOD_PAUSE_MS * (1 + Math.random()));
    throw error;
  }
}

const REFUSAL_FOR = {
  held: "signIn.held",
  deactivated: "signIn.deactivated",
  suspended: "signIn.suspended",
  erased: "signIn.invalid",
} as const;

export const signInRoutes = {
  async "POST /session"({ club, exchange, caller, body }) {
    const email = normaliseEmail(body.email);
    const player = await slowingFloods(() => {
      limitSignIns(exchange.address);
      return checkPassword(club, email, body.password, knownBrowserId(club, exchange, email));
    });
    if (player.status !== "active") refuse(REFUSAL_FOR[player.status]);

    // The new cookie replaces the old one, whose sign-in nobody could end afterwards.
    if (caller?.kind === "player") await endSignIn(club, caller);
    const signedIn = await signInBrowser(
      club,
      exchange,
      player.id,
      body.rememberMe && club.settings.signIn.canRemember,
    );
    // A reset that landed while the old password was being checked has not seen this sign-in.
    if (!(await isStillPassword(club, player))) {
      await endSignIn(club, signedIn);
      refuse("signIn.invalid");
    }
    markBrowser(club, exchange, email);
    return describeSession(club, signedIn);
  },
  "GET /session": ({ club, caller }) => describeSession(club, caller),
  "POST /session/activity": ({ club, caller }) => describeSession(club, caller),
  async "DELETE /session"({ club, exchange, caller }) {
    if (caller?.kind === "player") await endSignIn(club, caller);
    exchange.clearCookie(SIGN_IN_COOKIE);
  },
  "GET /me/sign-ins": async ({ club, caller, query }) =>
    pageOf(await listSignIns(club, caller.playerId, caller.signInId), query),
  "DELETE /me/sign-ins": ({ club, caller }) => endSignIns(club.db, caller.playerId, caller.signInId),
  "DELETE /me/sign-ins/{id}": ({ club, caller, params }) => endSignIn(club, { ...caller, signInId: params.id }),
} satisfies Routes;
