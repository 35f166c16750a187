import type { Generated, Selectable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Tables } from "#server/platform/database/tables.ts";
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

/** Working ones first, and newest first. */
export function listKeys(club: Club): Promise<Selectable<Tables["keys"]>[]> {
  const byRevocation = club.db
    .selectFrom("keys")
    .selectAll()
    .orderBy("revokedAt", (order) => order.desc().nullsFirst());
  return byRevocation.orderBy("id", "desc").execute();
}

/** False if there is no such working key. */
export async function revokeKey(club: Club, key: { id: number } | { name: string }): Promise<boolean> {
  const { numUpdatedRows } = await club.db
    .updateTable("keys")
    .set({ revokedAt: club.now() })
    .where((all) => all.and(key))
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
