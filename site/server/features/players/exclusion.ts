import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db, Trx } from "#server/platform/database/tables.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Hash } from "#server/platform/secrets.ts";
import { type ClubDay, clubDay } from "#shared/rules/club-time.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import { comparableName } from "#shared/rules/person.ts";

/** `self` is from a player's own account; `list` is from the state's list or an earlier system. */
type ExclusionSource = "self" | "list";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    exclusions: { keyHash: Hash; source: ExclusionSource; endsAt: Date };
  }
}

/** Known by address, by name with birth date, or by both. */
export interface Person {
  email?: string | null | undefined;
  firstName?: string | null | undefined;
  lastName?: string | null | undefined;
  birthDate?: ClubDay | null | undefined;
}

/** The end of an exclusion that has none. */
export const FOR_LIFE = new Date("9999-01-01T12:00:00Z");

/** A player on a break or self-excluded cannot earn, play, buy or enter. */
export function refuseIfExcluded(club: Club, caller: PlayerCaller): void {
  const day = excludedUntilDay(club, caller);
  if (day) refuse("player.excluded", { day });
}

/** Null unless the player is excluded now. */
export function excludedUntilDay(club: Club, { excludedUntil }: PlayerCaller): string | null {
  return excludedUntil && excludedUntil > club.now() ? clubDay(excludedUntil, club.settings.timeZone) : null;
}

/** Call after changing when these players are excluded until. Points do not age during the periods noted here. */
export async function noteExclusionPeriods(club: Club, trx: Trx, playerIds: number[]): Promise<void> {
  if (playerIds.length === 0) return;
  const now = club.now();
  await sql`
    insert into exclusion_periods select id, ${now}, excluded_until from players
    where id = any(${playerIds}) and excluded_until > ${now} on conflict do nothing`.execute(trx);
}

/** Never shortens an exclusion, and keeps it under the player's present address and name. Returns when it now ends. */
export async function excludePlayer(club: Club, trx: Trx, playerId: number, until: Date): Promise<Date> {
  const { excludedUntil, ...person } = await trx
    .updateTable("players")
    .set({ excludedUntil: sql`greatest(excluded_until, ${until})` })
    .where("id", "=", playerId)
    .returning(["email", "firstName", "lastName", "birthDate", "excludedUntil"])
    .executeTakeFirstOrThrow();
  await noteExclusionPeriods(club, trx, [playerId]);
  const endsAt = excludedUntil ?? until;
  await addExclusions(club, trx, "self", [{ ...person, endsAt }]);
  return endsAt;
}

export function personHash(club: Club, { firstName, lastName, birthDate }: Person): Hash | null {
  if (!firstName || !lastName || !birthDate) return null;
  return club.keyedHash("excluded person", `${comparableName(firstName + lastName)} ${birthDate}`);
}

function hashesOf(club: Club, person: Person): Hash[] {
  const emailHash = person.email && club.keyedHash("excluded email", normaliseEmail(person.email));
  return [emailHash, personHash(club, person)].filter((hash): hash is Hash => Boolean(hash));
}

/**
 * Stores exclusions, and never shortens one. The state's list also reaches every member who matches.
 * A player's own reaches no other account, or anyone could exclude a stranger by taking their name.
 */
export async function addExclusions(
  club: Club,
  trx: Trx,
  source: ExclusionSource,
  people: (Person & { endsAt: Date })[],
): Promise<void> {
  const keys = people.flatMap((person) => hashesOf(club, person).map((hash) => ({ hash, endsAt: person.endsAt })));
  const lengthened = await sql<{ hash: Hash }>`
    insert into exclusions (key_hash, source, ends_at)
    select hash, ${source}, max(ends_at)
    from unnest(${keys.map((key) => key.hash)}::uuid[], ${keys.map((key) => key.endsAt)}::timestamptz[]) as keys (hash, ends_at)
    group by hash order by hash
    on conflict (key_hash, source) do update set ends_at = excluded.ends_at where exclusions.ends_at < excluded.ends_at
    returning replace(key_hash::text, '-', '') as hash`.execute(trx);
  if (source === "self") return;

  // A name that was listed already has done its work, and staff may have admitted a namesake since.
  const news = new Set<Hash | null>(lengthened.rows.map(({ hash }) => hash));
  const names = people.map((person) => personHash(club, person)).map((hash) => (news.has(hash) ? hash : null));
  const reached = await sql<Person & { id: number; endsAt: Date }>`
    with listed as (
      select * from unnest(
        ${people.map(({ email }) => (email ? normaliseEmail(email) : null))}::text[],
        ${names}::uuid[],
        ${people.map(({ endsAt }) => endsAt)}::timestamptz[]) as listed (email, person_hash, ends_at)
    ), matches as (
      select id, ends_at from listed join players using (email)
      union all select id, ends_at from listed join players using (person_hash)
    )
    update players set excluded_until = greatest(excluded_until, longest.ends_at)
    from (select id, max(ends_at) as ends_at from matches group by id) as longest
    where players.id = longest.id
    returning players.id, email, first_name, last_name, birth_date, excluded_until as ends_at`.execute(trx);
  await noteExclusionPeriods(
    club,
    trx,
    reached.rows.map(({ id }) => id),
  );
  // The list may know a member only by address, or only by name. Neither may serve to join again.
  await addExclusions(club, trx, "self", reached.rows);
}

/** For each person in order, the end of the longest exclusion that matches them now, or null. */
export async function exclusionEnds(
  club: Club,
  db: Db,
  people: Person[],
  source?: ExclusionSource,
): Promise<(Date | null)[]> {
  const hashes = people.map((person) => hashesOf(club, person));
  const { rows } = await sql<{ hash: Hash; endsAt: Date }>`
    select replace(key_hash::text, '-', '') as hash, max(ends_at) as ends_at from exclusions
    where key_hash = any(${hashes.flat()}::uuid[]) and ends_at > ${club.now()} and source = coalesce(${source ?? null}, source)
    group by key_hash`.execute(db);
  const ends = new Map(rows.map((row) => [row.hash, row.endsAt.getTime()]));
  return hashes.map((own) => {
    const latest = Math.max(0, ...own.map((hash) => ends.get(hash) ?? 0));
    return latest > 0 ? new Date(latest) : null;
  });
}
