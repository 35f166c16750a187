import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { addDays, DAY_MS } from "#shared/rules/club-time.ts";
import { BATCHES, MAILS_A_BATCH } from "./notice-batches.ts";

type Kind = keyof typeof BATCHES;

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    drawingNotices: { subjectId: number; kind: Kind; afterPlayerId: number | null };
  }
}

const CLOSING_NOTICE_MS = 2 * DAY_MS;
/** A million entrants take many sweeps, and the sweep's other work goes on between them. */
export const MAILING_MS_A_SWEEP = 8000;

export async function addNotice(trx: Trx, drawingId: number, kind: Kind): Promise<void> {
  await trx.insertInto("drawingNotices").values({ subjectId: drawingId, kind, afterPlayerId: 0 }).execute();
}

/**
 * A ticket promotion is announced once, and each of its drawings two days before it closes.
 * A draw game's result is news for a day, so that importing its history mails nobody.
 */
async function addDueNotices(club: Club): Promise<void> {
  const now = club.now();
  const isClosing = sql`closes_at <= ${new Date(now.getTime() + CLOSING_NOTICE_MS)}`;
  await sql`
    insert into drawing_notices (subject_id, kind)
    select drawings.id, case when ${isClosing} then 'closing' else 'opening' end
    from drawings join promotions on promotions.id = promotion_id
    where drawn_at is null and kind = 'tickets' and opens_at <= ${now} and closes_at > ${now}
      and (number = 1 or ${isClosing})
    union all
    select results.id, 'numbers' from games join results on game_id = games.id
    where type = 'draw' and active and date >= ${addDays(club.today(), -1)}
    order by 1, 2 on conflict do nothing`.execute(club.db);
}

/** A batch's mail commits with the notice's place, so that nobody is missed or told twice. False once it is done. */
function advance(club: Club, subjectId: number, kind: Kind): Promise<boolean> {
  const isNotice = sql<boolean>`(subject_id, kind) = (${subjectId}, ${kind})`;
  return club.transaction(async (trx) => {
    const notice = await trx.selectFrom("drawingNotices").selectAll().where(isNotice).forUpdate().executeTakeFirst();
    if (!notice || notice.afterPlayerId === null) return false;
    const ids = await BATCHES[kind](club, trx, subjectId, notice.afterPlayerId);
    const afterPlayerId = ids[MAILS_A_BATCH - 1] ?? null;
    await trx.updateTable("drawingNotices").set({ afterPlayerId }).where(isNotice).execute();
    return afterPlayerId !== null;
  });
}

export async function sendNotices(club: Club): Promise<void> {
  await addDueNotices(club);
  const notices = await club.db
    .selectFrom("drawingNotices")
    .selectAll()
    .where("afterPlayerId", "is not", null)
    .orderBy(sql`array_position(${Object.keys(BATCHES)}::text[], kind)`)
    .orderBy("subjectId")
    .execute();
  const stopAt = performance.now() + MAILING_MS_A_SWEEP;
  for (const { subjectId, kind } of notices) {
    while (performance.now() < stopAt && (await advance(club, subjectId, kind)));
  }
}
