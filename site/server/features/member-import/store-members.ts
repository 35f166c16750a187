import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Faults } from "#server/platform/csv/faults.ts";
import type { ImportCounts } from "#server/platform/csv/store-when-read.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { Hash } from "#server/platform/secrets.ts";
import { clubInstant } from "#shared/rules/club-time.ts";
import { lockWallets, postOpeningBalances } from "../ledger/index.ts";
import { subscribeToPromotions } from "../mail/index.ts";
import { addExclusions, createPlayers, exclusionEnds } from "../players/index.ts";
import { mailPasswordLinks, revokeKeys } from "../recovery/index.ts";
import { endSignIns } from "../sign-ins/index.ts";
import type { Member } from "./member-columns.ts";
import { endOf } from "./person-columns.ts";

type Row = Member & { line: number };

/** Notes the members as imported, and returns those who were not before. */
async function firstTimers(
  club: Club,
  trx: Trx,
  members: Row[],
  faults: Faults,
): Promise<(Row & { emailHash: Hash })[]> {
  const hashed = members.map((member) => {
    const { email, firstName, lastName, birthDate, points, tokens, status } = member;
    const terms = JSON.stringify([email, firstName, lastName, birthDate, points, tokens, status]).toLowerCase();
    return {
      ...member,
      emailHash: club.keyedHash("imported email", email),
      termsHash: club.keyedHash("imported terms", terms),
    };
  });
  const { rows } = await sql<{ emailHash: Hash; termsHash: Hash }>`
    select replace(email_hash::text, '-', '') as email_hash, replace(terms_hash::text, '-', '') as terms_hash
    from imported_members where email_hash = any(${hashed.map((member) => member.emailHash)}::uuid[])`.execute(trx);
  const known = new Map(rows.map((row) => [row.emailHash, row.termsHash]));

  const fresh = hashed.filter(({ emailHash, termsHash, line }) => {
    const earlier = known.get(emailHash);
    known.set(emailHash, earlier ?? termsHash);
    if (earlier && earlier !== termsHash) {
      const cause =
        "this address came earlier, in this file or another, with another name, birth date, balance or status.";
      faults.add({ line, column: "email", cause });
    }
    return !earlier;
  });
  await sql`
    insert into imported_members select * from unnest(
      ${fresh.map((member) => member.emailHash)}::uuid[], ${fresh.map((member) => member.termsHash)}::uuid[])`.execute(
    trx,
  );
  return fresh;
}

/** Someone who has joined here meanwhile keeps their profile and choices, and gains their balances and any suspension. */
async function addToExisting(club: Club, trx: Trx, members: (Row & { emailHash: Hash })[]): Promise<Set<string>> {
  const byEmail = new Map(members.map((member) => [member.email, member]));
  const players = await trx
    .selectFrom("players")
    .select(["id", "email"])
    .where("email", "=", sql<string>`any(${[...byEmail.keys()]})`)
    .execute();
  const matched = players.flatMap(({ id, email }) => {
    const member = byEmail.get(email);
    return member ? [[id, { ...member, sourceKey: member.emailHash }] as const] : [];
  });
  if (matched.length > 0) {
    const wallets = await lockWallets(
      trx,
      matched.map(([id]) => id),
    );
    await postOpeningBalances(club, trx, [...wallets.values()], new Map(matched));
    const suspended = matched.flatMap(([id, { status }]) => (status === "suspended" ? id : []));
    await trx
      .updateTable("players")
      .set({ status: "suspended" })
      .where("id", "=", sql<number>`any(${suspended})`)
      .execute();
    // A link that was mailed earlier would open the account again.
    for (const id of suspended) {
      await revokeKeys(trx, id);
      await endSignIns(trx, id);
    }
  }
  return new Set(players.map(({ email }) => email));
}

/** An exclusion in the file holds whether or not its member is new, and whatever address they now use. */
async function exclude(club: Club, trx: Trx, members: Row[]): Promise<void> {
  const people = members.flatMap((member) =>
    member.excludedUntil ? { ...member, endsAt: endOf(member.excludedUntil, club.settings.timeZone) } : [],
  );
  await addExclusions(club, trx, "list", people);
}

export async function storeMembers(
  club: Club,
  trx: Trx,
  members: Row[],
  { faults, sendMail }: { faults: Faults; sendMail: boolean },
): Promise<ImportCounts> {
  const fresh = await firstTimers(club, trx, members, faults);
  const existing = await addToExisting(club, trx, fresh);
  const newcomers = fresh.filter(({ email }) => !existing.has(email));
  await exclude(club, trx, members);
  const excludedUntil = await exclusionEnds(club, trx, newcomers);

  const ids = await createPlayers(
    club,
    trx,
    newcomers.map(
      (
        {
          email,
          firstName,
          lastName,
          birthDate,
          phone,
          gender,
          language,
          homeAddress,
          status,
          points,
          tokens,
          memberSince,
        },
        place,
      ) => ({
        ...{ email, firstName, lastName, birthDate, phone, gender, language, homeAddress, status, points, tokens },
        excludedUntil: excludedUntil[place],
        registeredAt: memberSince ? clubInstant(memberSince, "12:00", club.settings.timeZone) : undefined,
      }),
    ),
  );
  const idsOf = (test: (member: Row, place: number) => boolean): number[] =>
    ids.filter((_, place) => test(newcomers[place] as Row, place));
  await subscribeToPromotions(
    club,
    trx,
    idsOf((member) => member.mailConsent),
    "import",
  );
  // An invitation back is the last thing that an excluded person should get.
  if (sendMail)
    await mailPasswordLinks(
      club,
      trx,
      idsOf((member, place) => member.status === "active" && !excludedUntil[place]),
    );

  return { added: ids.length, updated: existing.size, unchanged: members.length - fresh.length };
}
