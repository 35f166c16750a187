// How an authorization code gets from the club's window back to the partner's page that asked for it.

/** A code, or an empty one where the player said no. The state is the asking page's own. */
export interface SignInReturn {
  state: string;
  code: string;
}

export const SIGN_IN_CHANNEL = "players-club-sign-in";
/** The first letter of a state says whether the sign-in runs in a window of its own. */
export const IN_WINDOW = "w";

export function fragmentOf({ state, code }: SignInReturn): string {
  return `#players-club=${state}.${code}`;
}

/** The whole address is given, since a host's `<base>` would send a relative one elsewhere. */
export function setFragment(fragment: string): void {
  window.history.replaceState(window.history.state, "", location.href.split("#")[0] + fragment);
}

export function returnIn(fragment: string): SignInReturn | null {
  const match = /^#players-club=([\w-]+)\.([\w-]*)$/.exec(fragment);
  return match && { state: match[1] as string, code: match[2] as string };
}
