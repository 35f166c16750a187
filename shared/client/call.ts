import type { Answer, CallName, Input } from "../contracts/index.ts";
import { renewTokens, storedTokens } from "./partner-tokens.ts";
import { problemIn, type RequestOptions, request } from "./request.ts";
import { sessionStore } from "./session-store.ts";

/** An API call as the signed-in player. It renews a partner's tokens, and notices a sign-in that has ended. */
export async function call<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  options?: RequestOptions,
  mayRenew = true,
): Promise<Answer<Name>> {
  const tokens = storedTokens();
  try {
    return await request(name, input, { ...options, token: tokens?.accessToken });
  } catch (error) {
    if (problemIn(error)?.key === "auth.required") {
      if (tokens && mayRenew) {
        await renewTokens(tokens);
        return call(name, input, options, false);
      }
      sessionStore.setState({ session: null });
    }
    throw error;
  }
}
