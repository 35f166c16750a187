import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { mailMarketing, mailPlayers } from "../mail/index.ts";
import { entrantsAfter } from "./entries-file.ts";
import { commitmentLetter, promotionLetter, resultLetter } from "./letters.ts";
import { pseudonymsOf } from "./pseudonyms.ts";
import { selectSummaries } from "./summaries.ts";

/** Most urgent first. */
const KINDS = ["commitment", "result", "closing", "opening"] as const;
type Kind = (typeof KINDS)[number];

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    drawingNotices: { drawingId: number; kind: Kind; afterPlayerId: number | null };
  }
}

const PROMOTION_TOPIC = "SECOND_CHANCE";
const RESULT_TOPIC = "DRAWING_RESULTS";
const CLOSING_NOTICE_MS = 2 * DAY_MS;
export const MAILS_A_BATCH = 250;
/** A million entrants take many sweeps, and the sweep's other work goes on between them. */
export const MAILING_MS_A_SWEEP = 8000;

export async function addNotice(trx: Trx, drawingId: number, kind: Kind): Promise<void> {
  await trx.insertInto("drawingNotices").values({ drawingId, kind, afterPlayerId: 0 }).execute();
}

/** A ticket promotion is announced once, and each of its drawings two days before it closes. */
async function addDueNotices(club: Club): Promise<void> {
  const now = club.now();
  await sql`
    insert into drawing_notices (drawing_id, kind)
    select drawings.id, case when closes_at <= ${new Date(now.getTime() + CLOSING_NOTICE_MS)} then 'closing' else 'opening' end as due
    from drawings join promotions on promotions.id = promotion_id
    where drawn_at is null and kind = 'tickets' and opens_at <= ${now} and closes_at > ${now}
      and (number = 1 or closes_at <= ${new Date(now.getTime() + CLOSING_NOTICE_MS)})
    order by 1 on conflict do nothing`.execute(club.db);
}

/** Queues a notice's mail for the players after this one. Returns the ids that it went through. */
async function mailBatch(club: Club, trx: Trx, drawingId: number, kind: Kind, after: number): Promise<number[]> {
  const drawing = await selectSummaries(trx)
    .select(["commitment", "pickedPlayerIds"])
    .where("drawings.id", "=", drawingId)
    .executeTakeFirstOrThrow();
  const { commitment } = drawing;

  if (kind === "opening" || kind === "closing") {
    if (drawing.closesAt <= club.now()) return [];
    const players = trx.selectFrom("players").select("id").where("id", ">", after).orderBy("id").limit(MAILS_A_BATCH);
    const ids = (await players.execute()).map(({ id }) => id);
    await mailMarketing(club, trx, PROMOTION_TOPIC, ids, ({ language }) =>
      promotionLetter(club, kind, drawing, language),
    );
    return ids;
  }

  const { playerIds, counts } = await entrantsAfter(trx, drawingId, after, MAILS_A_BATCH);
  if (kind === "commitment" && commitment) {
    const pseudonyms = pseudonymsOf(club, drawingId, playerIds);
    await mailPlayers(club, trx, playerIds, ({ id, language }) => {
      const place = playerIds.indexOf(id);
      const line = { pseudonym: pseudonyms[place] ?? "", count: counts[place] ?? 0 };
      return commitmentLetter(club, drawing, commitment, line, language);
    });
  } else {
    const winners = await trx.selectFrom("awards").select("playerId").where("drawingId", "=", drawingId).execute();
    const others = [...new Set(playerIds).difference(new Set(winners.map(({ playerId }) => playerId)))];
    await mailMarketing(club, trx, RESULT_TOPIC, others, ({ id, language }) =>
      resultLetter(drawing, drawing.pickedPlayerIds?.includes(String(id)) ?? false, language),
    );
  }
  return playerIds;
}

/** A batch's mail commits with the notice's place, so that nobody is missed or told twice. False once it is done. */
function advance(club: Club, drawingId: number, kind: Kind): Promise<boolean> {
  const isNotice = sql<boolean>`(drawing_id, kind) = (${drawingId}, ${kind})`;
  return club.transaction(async (trx) => {
    const notice = await trx.selectFrom("drawingNotices").selectAll().where(isNotice).forUpdate().executeTakeFirst();
    if (!notice || notice.afterPlayerId === null) return false;
    const ids = await mailBatch(club, trx, drawingId, kind, notice.afterPlayerId);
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
    .orderBy(sql`array_position(${KINDS}::text[], kind)`)
    .orderBy("drawingId")
    .execute();
  const stopAt = performance.now() + MAILING_MS_A_SWEEP;
  for (const { drawingId, kind } of notices) {
    while (performance.now() < stopAt && (await advance(club, drawingId, kind)));
  }
}
