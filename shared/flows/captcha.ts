import { request } from "../client/request.ts";

/** Half a challenge's life. */
const FRESH_MS = 600_000;

let ahead: { solution: Promise<string>; startedAt: number } | undefined;

async function fetchAndSolve(): Promise<string> {
  const [challenge, { solveCaptcha }] = await Promise.all([request("GET /captcha", {}), import("./solve-captcha.ts")]);
  return solveCaptcha(challenge);
}

/** Starts solving in the background. Call it as the player fills in the form, as often as is convenient. */
export function prepareCaptcha(): void {
  if (ahead && Date.now() - ahead.startedAt < FRESH_MS) return;
  ahead = { solution: fetchAndSolve(), startedAt: Date.now() };
  // `takeCaptcha` tries again, and reports the failure.
  ahead.solution.catch(() => {});
}

/** A solution for one call's `captcha`. */
export function takeCaptcha(): Promise<string> {
  prepareCaptcha();
  const prepared = ahead?.solution;
  ahead = undefined;
  return prepared?.catch(fetchAndSolve) ?? fetchAndSolve();
}
