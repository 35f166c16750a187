import { solveChallenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/web/pbkdf2";
import type { Answer } from "../contracts/index.ts";

/** Web Crypto does the work off the main thread, so no worker, and no wider content security policy, is needed. */
export async function solveCaptcha(challenge: Answer<"GET /captcha">): Promise<string> {
  return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
}
