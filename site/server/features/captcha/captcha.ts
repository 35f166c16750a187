import { randomInt } from "node:crypto";
import { type Challenge, createChallenge, type Payload, verifySolution } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import { pruneDue } from "#server/platform/prune.ts";
import { refuse } from "#server/platform/refusal.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    spentCaptchas: { nonce: string; dueAt: Date };
  }
}

/** By the machine's clock, which is the one that ALTCHA reads. */
const LIFE_MS = 20 * MINUTE_MS;
const ITERATIONS_PER_TRY = 2000;

function secretsOf(club: Club): { hmacSignatureSecret: string; hmacKeySignatureSecret: string } {
  return {
    hmacSignatureSecret: club.keyedHash("captcha", "challenge"),
    hmacKeySignatureSecret: club.keyedHash("captcha", "solution"),
  };
}

/** Costs the server one try, and the browser `captcha.tries` on average. */
export function newChallenge(club: Club): Promise<Challenge> {
  const { tries } = club.settings.captcha;
  return createChallenge({
    algorithm: "PBKDF2/SHA-256",
    cost: ITERATIONS_PER_TRY,
    counter: Math.floor(tries / 2) + randomInt(tries),
    deriveKey,
    expiresAt: new Date(Date.now() + LIFE_MS),
    ...secretsOf(club),
  });
}

/** Null unless it solves a challenge of ours that has not expired. */
async function solvedNonce(club: Club, captcha: string): Promise<string | null> {
  try {
    const { challenge, solution }: Payload = JSON.parse(atob(captcha));
    const { verified } = await verifySolution({ challenge, solution, deriveKey, ...secretsOf(club) });
    return verified ? challenge.parameters.nonce : null;
  } catch {
    return null;
  }
}

/** Refuses anything but a right solution that has not been used. Spent in a transaction, it outlasts a refusal. */
export async function spendCaptcha(club: Club, captcha: string, db: Db = club.db): Promise<void> {
  const nonce = (await solvedNonce(club, captcha)) ?? refuse("captcha.invalid");
  const spent = await db
    .insertInto("spentCaptchas")
    // Twice its life, in case the nodes' clocks differ.
    .values({ nonce, dueAt: new Date(Date.now() + 2 * LIFE_MS) })
    .onConflict((conflict) => conflict.doNothing())
    .returning("nonce")
    .executeTakeFirst();
  if (!spent) refuse("captcha.invalid");
}

export function pruneCaptchas(club: Club): Promise<void> {
  return pruneDue(club.db, "spent_captchas", new Date());
}
