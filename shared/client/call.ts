import type { Answer, CallName, Input } from "../contracts/index.ts";
import { renewTokens, storedTokens } from "./partner-tokens.ts";
import { problemIn, type RequestOptions, request } from "./request.ts";
import { sessionStore } from "./session-store.ts";

const shownPlayer = (): string | undefined => sessionStore.getState().session?.playerTag;

/**
 * An API call as the player whom this page shows, never as one who has since signed in from another tab.
 * It renews a partner's tokens, and notices a sign-in that has ended.
 */
export async function call<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  options?: RequestOptions,
  mayRenew = true,
): Promise<Answer<Name>> {
  const tokens = storedTokens();
  const playerTag = shownPlayer();
  try {
    return await request(name, input, { playerTag, ...options, token: tokens?.accessToken });
  } catch (error) {
    if (problemIn(error)?.key === "auth.required") {
      if (tokens && mayRenew) {
        await renewTokens(tokens);
        return call(name, input, { playerTag, ...options }, false);
      }
      if (shownPlayer() === playerTag) sessionStore.setState({ session: null });
    }
    throw error;
  }
}
