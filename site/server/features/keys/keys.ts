import type { Generated } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { KeyCaller } from "#server/platform/http/caller.ts";
import { type Hash, newToken, tokenHash } from "#server/platform/secrets.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    keys: {
      id: Generated<number>;
      name: string;
      tillOnly: boolean;
      onlyGameId: number | null;
      tokenHash: Hash;
      createdAt: Date;
      revokedAt: Date | null;
    };
  }
}

/** A key with neither limit can make every call that needs a key. */
type KeyLimits = Partial<Pick<KeyCaller, "tillOnly" | "onlyGameId">>;

export const KEY_PREFIX = "pck_";

/** Returns the key, which is not stored and cannot be shown again. Null if the name is taken. */
export async function addKey(
  club: Club,
  name: string,
  { tillOnly = false, onlyGameId = null }: KeyLimits = {},
): Promise<string | null> {
  const token = newToken(KEY_PREFIX);
  const added = await club.db
    .insertInto("keys")
    .values({ name, tillOnly, onlyGameId, tokenHash: tokenHash(token), createdAt: club.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  return added ? token : null;
}

/** False if no working key has that name. */
export async function revokeKey(club: Club, name: string): Promise<boolean> {
  const { numUpdatedRows } = await club.db
    .updateTable("keys")
    .set({ revokedAt: club.now() })
    .where("name", "=", name)
    .where("revokedAt", "is", null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function identifyKey(club: Club, token: string): Promise<KeyCaller | null> {
  const key = await club.db
    .selectFrom("keys")
    .select(["id as keyId", "tillOnly", "onlyGameId"])
    .where("tokenHash", "=", tokenHash(token))
    .where("revokedAt", "is", null)
    .executeTakeFirst();
  return key ? { kind: "key", ...key } : null;
}
