// The partner's half of an authorization code flow with PKCE. Loaded on first use.
import { clubOrigin } from "../client/club-origin.ts";
import { keepTokens } from "../client/partner-tokens.ts";
import { randomId, request } from "../client/request.ts";
import { refreshSession, tellOtherTabs } from "../client/session.ts";
import { inThisTab } from "../client/storage.ts";
import type { Language } from "../i18n/language.ts";
import { PENDING_SIGN_IN } from "./sign-in.ts";
import { IN_WINDOW, returnInAddress, SIGN_IN_CHANNEL, type SignInReturn } from "./sign-in-return.ts";

interface Pending {
  state: string;
  codeVerifier: string;
  /** The page's own fragment, which a redirect would lose. */
  fragment: string;
}

let relay: BroadcastChannel | undefined;

async function finish(answer: SignInReturn | null): Promise<void> {
  const pending = inThisTab.get<Pending>(PENDING_SIGN_IN);
  if (!pending || answer?.state !== pending.state) return;
  inThisTab.set(PENDING_SIGN_IN, null);
  if (!answer.code) return;
  try {
    keepTokens(
      await request("POST /partner-tokens", { body: { code: answer.code, codeVerifier: pending.codeVerifier } }),
    );
  } catch {
    // The player is still a guest, and the widgets still offer to sign in.
    return;
  }
  tellOtherTabs();
  await refreshSession();
}

/** The code comes from the window itself or, where an opener policy has cut that off, from our loader in it. */
function listen(): void {
  if (relay) return;
  relay = new BroadcastChannel(SIGN_IN_CHANNEL);
  relay.onmessage = ({ data }) => finish(data);
  addEventListener("message", ({ origin, data }) => origin === clubOrigin && finish(data));
}

async function challengeFor(codeVerifier: string): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(codeVerifier)));
  return btoa(String.fromCharCode(...digest))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export async function begin(popup: Window | null, language: Language): Promise<void> {
  if (!popup && window.top !== window) throw new Error("The club's sign-in page cannot be shown in a frame.");
  // A window that is already open for this sign-in must still be able to finish it.
  const earlier = inThisTab.get<Pending>(PENDING_SIGN_IN);
  const fresh = { state: (popup ? IN_WINDOW : "r") + randomId(), codeVerifier: randomId(), fragment: location.hash };
  const pending = popup && earlier?.state.startsWith(IN_WINDOW) ? earlier : fresh;
  if (!inThisTab.set(PENDING_SIGN_IN, pending) && !popup) throw new Error("Neither a window nor storage is allowed.");

  const query = new URLSearchParams({
    // A frame that its parent wrote has that parent's origin, and no address of its own.
    returnTo:
      location.protocol === "about:" ? `${window.origin}/` : location.origin + location.pathname + location.search,
    state: pending.state,
    codeChallenge: await challengeFor(pending.codeVerifier),
    lang: language,
  });
  listen();
  (popup ?? window).location.href = `${clubOrigin}/connect?${query}`;
  popup?.focus();
}

function restoreFragment(fragment: string): void {
  // The whole address is given, since a host's `<base>` would send a relative one elsewhere.
  const address = location.href.split("#")[0] + fragment;
  // A host's router hears of `replace`, which with no fragment would load the page again.
  if (fragment) location.replace(address);
  else window.history.replaceState(window.history.state, "", address);
}

export async function resume(): Promise<void> {
  listen();
  const answer = returnInAddress();
  // A window's code is for the page that opened it, and the loader has passed it on.
  if (!answer || answer.state.startsWith(IN_WINDOW)) return;
  restoreFragment(inThisTab.get<Pending>(PENDING_SIGN_IN)?.fragment ?? "");
  await finish(answer);
}
