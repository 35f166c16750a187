import { isClubSite } from "../client/club-origin.ts";
import { openPopup } from "../client/open-popup.ts";
import { inThisTab } from "../client/storage.ts";
import type { Language } from "../i18n/language.ts";

export const PENDING_SIGN_IN = "sign-in";

const partnerSignIn = (): Promise<typeof import("./partner-sign-in.ts")> => import("./partner-sign-in.ts");

/**
 * Sends the player to the club's origin to sign in. Call it straight from a click, or the window is
 * blocked. Rejects if no way of signing in is open to this page.
 */
export async function signIn(language: Language): Promise<void> {
  if (isClubSite) return location.assign(`/login?next=${encodeURIComponent(location.pathname + location.search)}`);
  const popup = openPopup("", "players-club", 480, 760);
  try {
    await (await partnerSignIn()).begin(popup, language);
  } catch (error) {
    popup?.close();
    throw error;
  }
}

/** Carries on with a sign-in that this tab began before it was reloaded or redirected. Resolves once any code has been used. */
export async function resumeSignIn(): Promise<void> {
  if (inThisTab.get(PENDING_SIGN_IN)) await (await partnerSignIn()).resume();
}
