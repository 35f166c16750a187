import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { pruneDue } from "#server/platform/prune.ts";
import {
  type Contact,
  type GuessKind,
  guessing,
  IDLE_AFTER_DAYS,
  inviteFarming,
  type Suspicion,
} from "#shared/rules/suspicions.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    suspicions: Suspicion & { playerId: number; noticedAt: Date };
  }
}

const BATCH_SIZE = 500;

type Found = Suspicion & { playerId: number };

/** One that is listed already keeps its place, with the new figures. */
async function list(club: Club, trx: Trx, found: Found[]): Promise<void> {
  if (found.length === 0) return;
  await trx
    .insertInto("suspicions")
    .values(found.map((each) => ({ ...each, noticedAt: club.now() })))
    .onConflict((conflict) =>
      conflict
        .columns(["playerId", "reason"])
        .doUpdateSet(({ ref }) => ({ count: ref("excluded.count"), outOf: ref("excluded.outOf") })),
    )
    .execute();
}

async function examineTries(club: Club, trx: Trx): Promise<number> {
  const { rows } = await sql<{ playerId: number; kind: GuessKind; wrong: number; right: number }>`
    update wrong_tries as tries set is_examined = true
    where ctid = any (array(select ctid from wrong_tries where not is_examined limit ${BATCH_SIZE} for update skip locked))
    returning player_id, kind, count as wrong, case kind
      when 'tickets' then (select count(*) from ticket_entries where player_id = tries.player_id and entered_at >= since)
      else (select count(*) from activity_completions join activities on activities.id = activity_id
        where player_id = tries.player_id and completed_at >= since and type = 'promoCode')
      end as "right"`.execute(trx);
  const { guessingFromTries } = club.settings.desk;
  const found = rows.flatMap(({ playerId, kind, wrong, right }) =>
    guessing(kind, wrong, right, guessingFromTries).map((each) => ({ ...each, playerId })),
  );
  await list(club, trx, found);
  return rows.length;
}

/** An inviter is looked at when a friend joins, and again once that friend has had time to enter a ticket. */
async function examineInvites(club: Club, trx: Trx): Promise<number> {
  const today = club.today();
  const idleOn = sql`joined_on + ${IDLE_AFTER_DAYS}::integer`;
  const due = await sql<{ inviterId: number }>`
    update invites set examine_on = case when ${idleOn} > ${today} then ${idleOn} end
    where ctid = any (array(
      select ctid from invites where examine_on <= ${today} and joined_on is not null
      limit ${BATCH_SIZE} for update skip locked))
    returning inviter_id`.execute(trx);
  if (due.rows.length === 0) return 0;

  const { rows } = await sql<Contact & { id: number; friends: Parameters<typeof inviteFarming>[1] }>`
    select id, email, phone, (
      select json_agg(json_build_object(
        'email', friend.email, 'phone', friend.phone, 'isIdle', ${idleOn} <= ${today},
        'hasEntered', exists (select from ticket_entries where player_id = friend_id)))
      from invites join players as friend on friend.id = friend_id
      where inviter_id = players.id and joined_on is not null) as friends
    from players where id = any(${due.rows.map(({ inviterId }) => inviterId)}) and status <> 'erased'
    order by id`.execute(trx);
  const found = rows.flatMap(({ id, friends, ...inviter }) =>
    inviteFarming(inviter, friends, club.settings.desk.farmingFromIdleFriends).map((each) => ({
      ...each,
      playerId: id,
    })),
  );
  await list(club, trx, found);
  return due.rows.length;
}

/** Looks only at the accounts about which there is news, so that the list itself is a plain read. */
export async function examineAccounts(club: Club): Promise<void> {
  for (const examine of [examineTries, examineInvites]) {
    while ((await club.transaction((trx) => examine(club, trx))) === BATCH_SIZE);
  }
  await pruneDue(club.db, "wrong_tries", club.now());
}

/** Takes the account off the list. It takes new wrong tries, or a new friend, to bring it back. */
export async function clearSuspicions(trx: Trx, playerId: number): Promise<void> {
  await trx.deleteFrom("wrongTries").where("playerId", "=", playerId).execute();
  await sql`update invites set examine_on = null where inviter_id = ${playerId} and joined_on is not null`.execute(trx);
  await trx.deleteFrom("suspicions").where("playerId", "=", playerId).execute();
}
