import { type Generated, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db, Trx } from "#server/platform/database/tables.ts";
import type { PersonalData } from "#server/platform/personal-data.ts";
import { pruneDue } from "#server/platform/prune.ts";
import { refuse } from "#server/platform/refusal.ts";
import { type Hash, newToken, tokenHash } from "#server/platform/secrets.ts";
import { DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";

export type KeyPurpose = "activation" | "password" | "reactivation" | "email";

interface KeyOwner {
  /** A player, or for an activation a registration. */
  ownerId: number;
  email: string;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    mailedKeys: KeyOwner & {
      keyHash: Hash;
      purpose: KeyPurpose;
      spent: Generated<boolean>;
      expiresAt: Date;
      dueAt: Date;
    };
  }
}

/** How long a key lasts, by whether someone is waiting for its mail. */
const LIFE_MS = { awaited: 30 * MINUTE_MS, unawaited: 7 * DAY_MS };
export type KeyLife = keyof typeof LIFE_MS;
/** For this long after its end, a key is still called expired or used, and not unknown. */
const REMEMBERED_MS = 30 * DAY_MS;

/** Returns the keys in order. Earlier ones stay good, so that a stranger's requests cannot spoil a player's link. */
export async function issueKeys(
  club: Club,
  trx: Trx,
  purpose: KeyPurpose,
  owners: KeyOwner[],
  life: KeyLife,
): Promise<string[]> {
  const expiresAt = new Date(club.now().getTime() + LIFE_MS[life]);
  const dueAt = new Date(expiresAt.getTime() + REMEMBERED_MS);
  const keys = owners.map(() => newToken("pcm_"));
  await sql`
    insert into mailed_keys (key_hash, owner_id, email, purpose, expires_at, due_at)
    select *, ${purpose}, ${expiresAt}::timestamptz, ${dueAt}::timestamptz from unnest(
      ${keys.map(tokenHash)}::uuid[],
      ${owners.map((owner) => owner.ownerId)}::bigint[],
      ${owners.map((owner) => owner.email)}::text[])`.execute(trx);
  return keys;
}

/** Refuses a key that cannot be used, and spends nothing. To use one, lock its owner, check it, and revoke their keys. */
export async function checkKey(club: Club, db: Db, purpose: KeyPurpose, key: string): Promise<KeyOwner> {
  const found = await db
    .selectFrom("mailedKeys")
    .select(["ownerId", "email", "spent", "expiresAt"])
    .where("keyHash", "=", tokenHash(key))
    .where("purpose", "=", purpose)
    .executeTakeFirst();
  if (!found) refuse("key.invalid");
  if (found.spent) refuse("key.used");
  if (found.expiresAt <= club.now()) refuse("key.expired");
  return found;
}

/** A spent key forgets its address, which erasure could not find once the player had moved to another. */
const SPENT = { spent: true, email: "" };

export async function spendActivationKeys(trx: Trx, registrationIds: number[]): Promise<void> {
  await trx
    .updateTable("mailedKeys")
    .set(SPENT)
    .where("ownerId", "=", sql<number>`any(${registrationIds})`)
    .where("purpose", "=", "activation")
    .execute();
}

/** Once a password, address or status has changed, no link from before may act on the account. */
export async function revokeKeys(trx: Trx, playerId: number): Promise<void> {
  await trx
    .updateTable("mailedKeys")
    .set(SPENT)
    .where("ownerId", "=", playerId)
    .where("purpose", "<>", "activation")
    .execute();
}

export function pruneMailedKeys(club: Club): Promise<void> {
  return pruneDue(club.db, "mailed_keys", club.now());
}

export const mailedKeyData: PersonalData = {
  download: async () => ({}),
  async erase(_club, trx, { id, email }) {
    await trx
      .deleteFrom("mailedKeys")
      .where(sql<boolean>`email = ${email} or (owner_id = ${id} and purpose <> 'activation')`)
      .execute();
  },
};
