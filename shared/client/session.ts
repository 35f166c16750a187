import type { Balances, Session } from "../contracts/account.ts";
import { OUTAGE_RECHECK_MS } from "../rules/outage.ts";
import { call } from "./call.ts";
import { isClubSite } from "./club-origin.ts";
import { keepTokens, storedTokens } from "./partner-tokens.ts";
import { problemIn, request } from "./request.ts";
import { newerBalances, sessionStore } from "./session-store.ts";

/** New balances, or null for "ask the club who is signed in". */
type TabNews = { playerTag: string; balances: Balances } | null;

const REFRESH_MS = 30_000;
const RETRY_MS = 5000;

const AS_WHOEVER_IS_SIGNED_IN = { playerTag: undefined };

let otherTabs: BroadcastChannel | undefined;
let nextLoad: ReturnType<typeof setTimeout> | undefined;
let lastAsked = 0;
let lastShown = 0;

/** A slow answer from before a sign-out must not bring the player back. */
function showSession(session: Session | null, asked = ++lastAsked): void {
  if (asked < lastShown) return;
  lastShown = asked;
  sessionStore.setState({
    session: session && { ...session, balances: newerBalances(session.playerTag, session.balances) },
  });
}

/** Never fails: when the club cannot be reached, what is known stays. */
export async function refreshSession(): Promise<void> {
  if (!isClubSite && !storedTokens()) return showSession(null);
  const asked = ++lastAsked;
  try {
    showSession(await call("GET /session", {}, AS_WHOEVER_IS_SIGNED_IN), asked);
  } catch (error) {
    if (problemIn(error)?.status === 401) showSession(null, asked);
    if (problemIn(error)?.key === "club.outage" && !sessionStore.getState().club?.outage?.isActive) loadClubIn(1000);
  }
}

function showBalances(playerTag: string, balances: Balances): void {
  const { session } = sessionStore.getState();
  if (session?.playerTag === playerTag)
    sessionStore.setState({ session: { ...session, balances: newerBalances(playerTag, balances) } });
}

/** Takes the balances that an answer carried, for every widget in every tab. */
export function shareBalances(playerTag: string, balances: Balances | null): void {
  if (!balances) return;
  showBalances(playerTag, balances);
  otherTabs?.postMessage({ playerTag, balances } satisfies TabNews);
}

/** Call after signing in or out. */
export function tellOtherTabs(): void {
  otherTabs?.postMessage(null satisfies TabNews);
}

/** Fails if the club cannot be told, since the sign-in would live on. */
export async function signOut(): Promise<void> {
  await call(isClubSite ? "DELETE /session" : "DELETE /partner-tokens", {}, AS_WHOEVER_IS_SIGNED_IN).catch(
    (error: unknown) => {
      if (problemIn(error)?.status !== 401) throw error;
    },
  );
  keepTokens(null);
  tellOtherTabs();
  showSession(null);
}

function loadClubIn(delayMs: number): void {
  clearTimeout(nextLoad);
  nextLoad = setTimeout(loadClub, delayMs);
}

async function loadClub(): Promise<void> {
  try {
    const [club] = await Promise.all([request("GET /club", {}), refreshSession()]);
    sessionStore.setState({ club, isUnreachable: false });
    loadClubIn(club.outage ? REFRESH_MS : OUTAGE_RECHECK_MS);
  } catch {
    sessionStore.setState({ isUnreachable: true });
    loadClubIn(RETRY_MS);
  }
}

/** Fills the store and keeps it current. Only the first call does anything. */
export function startSession(): void {
  if (otherTabs) return;
  otherTabs = new BroadcastChannel("players-club");
  otherTabs.onmessage = ({ data }: MessageEvent<TabNews>) =>
    data ? showBalances(data.playerTag, data.balances) : refreshSession();
  loadClubIn(sessionStore.getState().club ? OUTAGE_RECHECK_MS : 0);

  // No channel reaches from one origin to another, so the club's site and a partner's catch up by asking.
  const catchUp = (): void => {
    if (!document.hidden && (sessionStore.getState().session || storedTokens())) void refreshSession();
  };
  for (const event of ["visibilitychange", "focus", "online"]) addEventListener(event, catchUp);
  setInterval(catchUp, REFRESH_MS);
  // Another tab's news can arrive before the tokens that it stored do.
  addEventListener("storage", ({ key, oldValue }) => key?.endsWith(":tokens") && !oldValue && refreshSession());
}
