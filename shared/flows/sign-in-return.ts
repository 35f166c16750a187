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

/** A host's router may have replaced the fragment by now, but the browser remembers the address that it loaded. */
export function returnInAddress(): SignInReturn | null {
  const address = performance.getEntriesByType("navigation")[0]?.name + location.hash;
  const match = /#players-club=([\w-]+)\.([\w-]*)/.exec(address);
  return match && { state: match[1] as string, code: match[2] as string };
}
