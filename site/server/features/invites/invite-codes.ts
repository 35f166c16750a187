import { randomInt } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    inviteCodes: { playerId: number; code: string };
  }
}

/** No vowels, so no words, and nothing that is read as another character. */
const ALPHABET = "BCDFGHJKMNPQRTVWXY346789";
const CODE_LENGTH = 8;

/** Made the first time that it is asked for. */
export async function inviteCodeOf(club: Club, playerId: number): Promise<string> {
  for (;;) {
    const own = await club.db
      .selectFrom("inviteCodes")
      .select("code")
      .where("playerId", "=", playerId)
      .executeTakeFirst();
    if (own) return own.code;
    const code = Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
    await club.db
      .insertInto("inviteCodes")
      .values({ playerId, code })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** The id of the code's owner. Case, spaces and dashes make no difference. */
export async function inviterOf(club: Club, typed: string): Promise<number> {
  const inviter = await club.db
    .selectFrom("inviteCodes")
    .innerJoin("players", "players.id", "playerId")
    .select("id")
    .where(
      "code",
      "=",
      typed
        .normalize("NFKC")
        .replace(/[\s\p{Pd}]/gu, "")
        .toUpperCase(),
    )
    .where("status", "=", "active")
    .executeTakeFirst();
  return inviter?.id ?? refuse("registration.invalidInviteCode", { field: "inviteCode" });
}
