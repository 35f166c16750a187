import { type RawBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { FoundPlayer } from "#shared/contracts/desk-players.ts";
import { MAX_MATCHES, type PlayerSearch, readPlayerSearch } from "#shared/rules/player-search.ts";

const COLUMNS = sql`id, email, first_name, last_name, birth_date, phone, home_address ->> 'city' as city, status`;
const LAST_FIRST = sql`last_name || ' ' || first_name`;
const FIRST_LAST = sql`first_name || ' ' || last_name`;

type Match = { where: RawBuilder<unknown>; order: RawBuilder<unknown> };

/** A range and not LIKE, so that `%` and `_` are only characters, and the index serves whatever is typed. */
function beginning(indexed: RawBuilder<unknown>, start: RawBuilder<unknown>): Match {
  const order = sql`${indexed} collate "C"`;
  return { where: sql`${order} >= ${start} and ${order} < ${start} || chr(1114111)`, order };
}

/** Likeliest first. */
function matchesOf({ id, phone, email, name, birthDate }: PlayerSearch): Match[] {
  const byName = (fullName: RawBuilder<unknown>, start: string): Match => {
    const { where, order } = beginning(sql`searched_name(${fullName})`, sql`searched_name(${start})`);
    // Far fewer share a birth date than a common name, so the date's index leads.
    return birthDate
      ? { where: sql`birth_date = ${birthDate} and (${where}) is true`, order: sql`id` }
      : { where, order };
  };
  return [
    ...(id ? [{ where: sql`id = ${id}`, order: sql`id` }] : []),
    ...(phone ? [{ where: sql`phone = ${phone}`, order: sql`id` }] : []),
    ...(name ? [byName(LAST_FIRST, name), byName(FIRST_LAST, name)] : []),
    // Ana Ruiz may have joined as Ana María Ruiz.
    ...(name?.includes(" ") ? [byName(LAST_FIRST, name.trim().split(/\s+/).reverse().join(" "))] : []),
    ...(email ? [beginning(sql`email`, sql`${email}::text`)] : []),
  ];
}

/** Someone who registered and never used the link is no player yet, and is who most often asks for help. */
async function unactivated(club: Club, email: string): Promise<FoundPlayer[]> {
  const latest = await club.db
    .selectFrom("registrations")
    .select(["id", "details"])
    .where("email", "=", email)
    .orderBy("id", "desc")
    .limit(1)
    .execute();
  return latest.map(({ id, details: { profile } }) => {
    const { firstName, lastName, birthDate, phone, homeAddress } = profile;
    const person = { email, firstName, lastName, birthDate, phone, city: homeAddress?.city ?? null };
    return { ...person, id: null, registrationId: id, status: "unactivated" };
  });
}

/** The first `MAX_MATCHES` at most. An erased player is found only by id. */
export async function findPlayers(club: Club, typed: string): Promise<FoundPlayer[]> {
  const search = readPlayerSearch(typed);
  const found = new Map<number | null, FoundPlayer>();
  for (const { where, order } of matchesOf(search)) {
    if (found.size >= MAX_MATCHES) break;
    const { rows } = await sql<FoundPlayer>`
      select ${COLUMNS}, null as registration_id from players
      where ${where} and (status <> 'erased' or id = ${search.id ?? 0})
      order by ${order} limit ${MAX_MATCHES}`.execute(club.db);
    for (const player of rows) found.set(player.id, player);
  }
  const players = [...found.values()].slice(0, MAX_MATCHES);
  const isKnown = !search.email?.includes("@") || players.some(({ email }) => email === search.email);
  return isKnown ? players : [...(await unactivated(club, search.email ?? "")), ...players];
}
