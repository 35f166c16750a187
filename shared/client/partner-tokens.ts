import type { PartnerTokens } from "../contracts/partners.ts";
import { problemIn, randomId, request } from "./request.ts";
import { lasting } from "./storage.ts";

/** The renewal's key is stored beforehand, so that a retry, or another tab renewing too, sends the same one. */
type StoredTokens = PartnerTokens & { renewalKey: string };

export function storedTokens(): StoredTokens | null {
  return lasting.get("tokens");
}

export function keepTokens(tokens: PartnerTokens | null): void {
  lasting.set("tokens", tokens && { ...tokens, renewalKey: randomId() });
}

/** Replaces tokens that the club has refused. Forgets them if the sign-in behind them has ended. */
export async function renewTokens({ refreshToken, renewalKey }: StoredTokens): Promise<void> {
  const areStillStored = (): boolean => storedTokens()?.refreshToken === refreshToken;
  if (!areStillStored()) return;
  const renewed = await request(
    "POST /partner-tokens/renewal",
    { body: { refreshToken } },
    { idempotencyKey: renewalKey },
  ).catch((error: unknown) => {
    if (problemIn(error)?.status !== 401) throw error;
    return null;
  });
  if (areStillStored()) keepTokens(renewed);
}
