import { call } from "#shared/client/call.ts";
import { refreshSession, signOut, startSession } from "#shared/client/session.ts";
import { sessionStore } from "#shared/client/session-store.ts";
import { showMessage } from "./message-bar.ts";

const WARNING_SECONDS = 120;

/** Warns before an idle sign-in ends, signs out on request, and leaves the page once the sign-in has ended in any tab. */
export function watchSignIn(warning: HTMLDialogElement, cover: HTMLElement): void {
  const first = sessionStore.getState().session;
  if (!first) return;
  // A club may set a time-out so short that the usual warning would always be up.
  const warnFromSeconds = Math.min(WARNING_SECONDS, Math.max(20, first.endsInSeconds / 2));
  let endsAt = Date.now() + first.endsInSeconds * 1000;
  let canBeExtended = !first.remembered;
  let isSigningOut = false;
  let isAsking = false;

  const stopWatching = sessionStore.subscribe(({ session }, before) => {
    if (session?.playerTag !== first.playerTag) {
      // A second reload would cut the first short, and lose its notice.
      stopWatching();
      // The server then decides whether this page is open to a guest.
      if (!isSigningOut) location.reload();
    } else if (session.endsInSeconds !== before.session?.endsInSeconds) {
      endsAt = Date.now() + session.endsInSeconds * 1000;
    }
  });

  const secondsLeft = (): number => Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));

  async function tick(): Promise<void> {
    // Without the club's word the page cannot leave, so it is covered until that comes.
    cover.hidden = secondsLeft() > 0;
    if (isAsking || secondsLeft() > warnFromSeconds) return warning.close("elsewhere");
    if ((!warning.open && canBeExtended) || secondsLeft() === 0) {
      // The player may have been busy in another tab, or on a partner's page.
      isAsking = true;
      await refreshSession();
      isAsking = false;
    }
    const left = secondsLeft();
    if (left === 0) return warning.close("ended");
    if (left > warnFromSeconds || !canBeExtended) return;
    warning
      .querySelector("[role=timer]")
      ?.replaceChildren(`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    warning.returnValue = "";
    if (!warning.open) warning.showModal();
  }

  warning.addEventListener("close", async () => {
    if (warning.returnValue) return;
    isAsking = true;
    const session = await call("POST /session/activity", {}).catch(() => null);
    isAsking = false;
    if (!session) return;
    endsAt = Date.now() + session.endsInSeconds * 1000;
    // Every sign-in has a last hour that no activity moves.
    canBeExtended = session.endsInSeconds > warnFromSeconds;
  });

  async function leave(): Promise<void> {
    isSigningOut = true;
    try {
      await signOut();
      location.assign("/redirect-back?notice=signedOut");
    } catch {
      isSigningOut = false;
      showMessage(warning.dataset.signOutFailed ?? "", "error");
    }
  }

  for (const button of document.querySelectorAll("[data-sign-out]")) button.addEventListener("click", leave);
  // The back button can restore a page from before a sign-out.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  setInterval(tick, 1000);
  startSession();
}
