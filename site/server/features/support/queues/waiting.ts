import { sql } from "kysely";
import type { Paging } from "#server/platform/database/newest-page.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { QueueName } from "#shared/contracts/desk-queues.ts";
import { MOST_COUNTED } from "#shared/rules/queues.ts";
import { type Count, told } from "./queue-page.ts";

/** Each queue's rows, the column that says since when one has waited, and the index's way to the oldest. */
const WAITING: Record<QueueName, [rows: string, since: string, order: string]> = {
  feedback: ["feedback where answered_at is null", "sent_at", "id"],
  documents: ["identity_attempts where status = 'pending' and kind = 'document'", "started_at", "due_at"],
  held: ["players where status = 'held'", "registered_at", "id"],
  adjustments: ["adjustments where status = 'waiting'", "asked_at", "id"],
  photos: ["uploads where reviewed_at is null", "uploaded_at", "uploaded_at"],
  shipments: ["redemptions where ship_to is not null", "redeemed_at", "redeemed_at"],
  claims: ["awards where status = 'claimed'", "claimed_at", "id"],
  notices: ["payment_notices where concern is not null and decision is null", "received_at", "id"],
  suspicions: ["suspicions", "noticed_at", "noticed_at"],
  jobs: ["failed_jobs", "failed_at", "due_at"],
};

/** Counts only some way past the page, so that a backlog costs nothing until someone pages through it. */
export async function countRows(db: Db, rows: string, order: string, { page, size }: Paging): Promise<Count> {
  const most = (page + 1) * size + MOST_COUNTED;
  const counted = await sql<{ count: number }>`
    select count(*) from (select from ${sql.raw(rows)} order by ${sql.ref(order)} limit ${most + 1}) as ahead`.execute(
    db,
  );
  const count = counted.rows[0]?.count ?? 0;
  return { total: Math.min(count, most), hasMore: count > most };
}

export function countWaiting(db: Db, queue: QueueName, paging: Paging): Promise<Count> {
  const [rows, , order] = WAITING[queue];
  return countRows(db, rows, order, paging);
}

export async function summariseQueues(
  db: Db,
  queues: QueueName[],
): Promise<{ queue: QueueName; waiting: number; oldestAt: string | null }[]> {
  const summaries = queues.map((queue, place) => {
    const [rows, since, order] = WAITING[queue];
    return `select ${place} as place, '${queue}' as queue, count(*) as waiting, min(${since}) as oldest_at
      from (select ${since} from ${rows} order by ${order} limit ${MOST_COUNTED}) as oldest`;
  });
  const { rows } = await sql<{ queue: QueueName; waiting: number; oldestAt: Date | null }>`
    select queue, waiting, oldest_at from (${sql.raw(summaries.join(" union all "))}) as queues order by place`.execute(
    db,
  );
  return rows.map(told);
}
