import { createStore } from "zustand/vanilla";
import type { Balances, Session } from "../contracts/account.ts";
import type { ClubInfo } from "../contracts/club.ts";
import { isClubSite } from "./club-origin.ts";

export interface SessionState {
  /** Null until the club has answered. */
  club: ClubInfo | null;
  /** Null for a guest. */
  session: Session | null;
  isUnreachable?: boolean;
}

/** The site puts its state in a script of this id, so that its pages start without a request. */
export const PAGE_STATE_ID = "players-club-state";

const pageState = isClubSite && document.getElementById(PAGE_STATE_ID)?.textContent;

/** Where a page's widgets meet. It is never written on the server, where it would show one player to the next. */
export const sessionStore = createStore<SessionState>(() =>
  pageState ? JSON.parse(pageState) : { club: null, session: null },
);

/** Answers can overtake each other, so balances are only ever replaced by newer ones. */
export function newerBalances(playerTag: string, balances: Balances | null): Balances | null {
  const { session } = sessionStore.getState();
  const known = session?.playerTag === playerTag && session.balances;
  return known && balances && known.version > balances.version ? known : balances;
}
