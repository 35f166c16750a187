import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { passwordFaults } from "#shared/rules/password.ts";

/** The very commonest are refused even with digits and symbols added at the end. */
const COMMONEST = 100;
const LOOKALIKES: Record<string, string> = { "@": "a", "0": "o", $: "s", "3": "e" };

let ranks: Promise<Map<string, number>> | undefined;

async function loadRanks(): Promise<Map<string, number>> {
  const { dictionary } = await import("@zxcvbn-ts/language-common");
  return new Map(dictionary["passwords-common"].map((password, rank) => [password, rank]));
}

/** The rules of composition keep out nearly all of the list as it stands, so the usual disguises are seen through. */
async function isCommon(password: string): Promise<boolean> {
  ranks ??= loadRanks();
  const rankOf = await ranks;
  const lower = password.toLowerCase();
  const stem = lower.replace(/\P{L}+$/u, "").replace(/[@0$3]/g, (sign) => LOOKALIKES[sign] ?? sign);
  const bare = lower.replace(/[^\p{L}\p{N}]/gu, "");
  return rankOf.has(lower) || rankOf.has(bare) || (rankOf.get(stem) ?? COMMONEST) < COMMONEST;
}

export async function checkNewPassword(
  club: Club,
  password: string,
  limit = club.settings.signIn.maxPasswordLength,
): Promise<void> {
  if (passwordFaults(password, limit).length > 0) refuse("password.weak", { field: "password", limit });
  if (await isCommon(password)) refuse("password.common", { field: "password" });
}
