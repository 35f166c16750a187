import { type Generated, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { defineStep, guardedWrite } from "#server/platform/database/guarded-write.ts";
import { defineLookup } from "#server/platform/database/lookup.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { pruneDue } from "#server/platform/prune.ts";
import { type Hash, newToken, tokenHash } from "#server/platform/secrets.ts";
import { DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    signIns: {
      id: Generated<number>;
      tokenHash: Hash;
      playerId: number;
      remembered: boolean;
      browser: string | null;
      system: string | null;
      startedAt: Date;
      activeAt: Date;
      dueAt: Date;
      locationPassUntil: Date | null;
      locationPassAddress: Hash | null;
    };
  }
}

export const SIGN_IN_TOKEN_PREFIX = "pcs_";
/** A sign-in that is not remembered ends after this, however busy. */
const LONGEST_VISIT_MS = DAY_MS;

export type SignInRow = Omit<PlayerCaller, "kind" | "endsAt" | "partner"> & { activeAt: Date; dueAt: Date };

/** What `callerOf` needs, from `sign_ins` joined to `players`. */
export const SIGN_IN_COLUMNS = `
  sign_ins.id as "signInId", sign_ins.player_id as "playerId", sign_ins.remembered, sign_ins.active_at as "activeAt",
  sign_ins.due_at as "dueAt", players.flag_overrides as "flagOverrides", players.excluded_until as "excludedUntil",
  players.verified_at is not null as verified, sign_ins.location_pass_until as "locationPassUntil"`;
export const JOIN_ACTIVE_PLAYER = "join players on players.id = sign_ins.player_id and players.status = 'active'";

const findSignIn = defineLookup<{ tokenHash: Hash }, SignInRow>(
  { tokenHash: "uuid" },
  `select ${SIGN_IN_COLUMNS} from sign_ins ${JOIN_ACTIVE_PLAYER} where token_hash = given.token_hash`,
);

const noteActivity = defineStep<{ signInId: number; activeAt: Date }>(
  "record",
  { signInId: "bigint", activeAt: "timestamptz" },
  "update sign_ins set active_at = given.active_at from given where id = sign_in_id",
);

/** Starts a sign-in for each player, and returns the tokens in order. */
export async function startSignIns(
  club: Club,
  db: Db,
  playerIds: number[],
  remembered: boolean,
  device: { browser?: string | undefined; system?: string | undefined } = {},
): Promise<string[]> {
  const now = new Date();
  const dueAt = new Date(now.getTime() + (remembered ? club.settings.signIn.rememberDays * DAY_MS : LONGEST_VISIT_MS));
  const tokens = playerIds.map(() => newToken(SIGN_IN_TOKEN_PREFIX));
  await sql`
    insert into sign_ins (player_id, token_hash, remembered, started_at, active_at, due_at, browser, system)
    select *, ${remembered}::boolean, ${now}::timestamptz, ${now}::timestamptz, ${dueAt}::timestamptz,
      ${device.browser || null}::text, ${device.system || null}::text
    from unnest(${playerIds}::bigint[], ${tokens.map(tokenHash)}::uuid[])`.execute(db);
  return tokens;
}

/** The player behind a sign-in, or null if it has ended. An active use keeps it awake. */
export async function callerOf(club: Club, row: SignInRow, passive: boolean): Promise<PlayerCaller | null> {
  const { playerId, signInId, flagOverrides, excludedUntil, verified, locationPassUntil } = row;
  const remembered = row.remembered && club.settings.signIn.canRemember;
  const now = Date.now();
  const idleMs = club.settings.signIn.idleSeconds * 1000;
  const endOf = (activeAt: number): number => Math.min(row.dueAt.getTime(), remembered ? Infinity : activeAt + idleMs);

  let activeAt = row.activeAt.getTime();
  if (endOf(activeAt) <= now) return null;
  // Noting every call would turn each read into a write.
  if (!passive && now - activeAt > Math.min(MINUTE_MS, idleMs / 60)) {
    activeAt = now;
    await guardedWrite(club, [noteActivity({ signInId, activeAt: new Date(now) })]);
  }
  const endsAt = new Date(endOf(activeAt));
  const standing = { flagOverrides, excludedUntil, verified, locationPassUntil };
  return { kind: "player", playerId, signInId, remembered, endsAt, ...standing, partner: null };
}

export async function identifySignIn(club: Club, token: string, passive: boolean): Promise<PlayerCaller | null> {
  const row = await findSignIn(club, { tokenHash: tokenHash(token) });
  return row ? callerOf(club, row, passive) : null;
}

/** The partner tokens issued from it go with it. */
export async function endSignIn(club: Club, { signInId, playerId }: PlayerCaller): Promise<void> {
  await club.db.deleteFrom("signIns").where("id", "=", signInId).where("playerId", "=", playerId).execute();
  club.log.info({ playerId }, "signed out");
}

export function pruneSignIns(club: Club): Promise<void> {
  return pruneDue(club.db, "sign_ins", new Date());
}
