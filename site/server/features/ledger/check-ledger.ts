import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";

export interface LedgerDifference {
  playerId: number;
  balance: string;
  stored: number;
  recomputed: number;
}

const BATCH_PLAYERS = 5000;

/** One statement sees one moment, so a batch is exact even while players are earning. */
async function checkPlayers(club: Club, after: number, upTo: number): Promise<LedgerDifference[]> {
  const inBatch = sql`player_id > ${after} and player_id <= ${upTo}`;
  const { rows } = await sql<LedgerDifference>`
    with journal as (
      select player_id,
        sum(available) filter (where currency = 'points') as points,
        sum(pending) as pending_points,
        sum(owed) filter (where currency = 'points') as owed_points,
        sum(available) filter (where currency = 'tokens') as tokens,
        sum(owed) filter (where currency = 'tokens') as owed_tokens
      from postings where ${inBatch} group by player_id
    ), held as (
      select player_id, sum(points) as points from holds where ${inBatch} group by player_id
    )
    select player_id, balance, coalesce(stored, 0)::bigint as stored, coalesce(recomputed, 0)::bigint as recomputed
    from (select * from wallets where ${inBatch}) as wallet
    full join journal using (player_id)
    left join held using (player_id)
    cross join lateral (values
      ('points', wallet.points, journal.points),
      ('pending points', wallet.pending_points, journal.pending_points),
      ('points on hold', held.points, journal.pending_points),
      ('owed points', wallet.owed_points, journal.owed_points),
      ('tokens', wallet.tokens, journal.tokens),
      ('owed tokens', wallet.owed_tokens, journal.owed_tokens)
    ) as compared (balance, stored, recomputed)
    where coalesce(stored, 0) <> coalesce(recomputed, 0)
    order by player_id`.execute(club.db);
  return rows;
}

/** Recomputes every balance from the journal. */
export async function checkLedger(club: Club): Promise<{ wallets: number; differences: LedgerDifference[] }> {
  const { rows } = await sql<{ wallets: number; lastId: number | null }>`
    select count(*) as wallets, greatest(max(player_id), (select max(player_id) from postings)) as last_id
    from wallets`.execute(club.db);
  const differences: LedgerDifference[] = [];
  for (let after = 0; after < (rows[0]?.lastId ?? 0); after += BATCH_PLAYERS) {
    differences.push(...(await checkPlayers(club, after, after + BATCH_PLAYERS)));
  }
  return { wallets: rows[0]?.wallets ?? 0, differences };
}
