import type { Club } from "#server/platform/club.ts";
import { defineStep, guardedWrite } from "#server/platform/database/guarded-write.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import type { PersonalData } from "#server/platform/personal-data.ts";
import { pruneDue } from "#server/platform/prune.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import type { Mail } from "./send.ts";

export type MailOutcome = "sent" | "retrying" | "failed";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    mailLog: { id: string; playerId: number; subject: string; outcome: MailOutcome; triedAt: Date; dueAt: Date };
  }
}

/** Past the life of points and of a prize, about which players most often say that they were never told. */
const KEPT_DAYS = 400;

// The player's row is held, so that an erasure comes wholly before the line or after it.
const addLine = defineStep<Omit<Tables["mailLog"], "playerId"> & { playerId: number | null; email: string }>(
  "record",
  {
    id: "uuid",
    playerId: "bigint",
    email: "text",
    subject: "text",
    outcome: "text",
    triedAt: "timestamptz",
    dueAt: "timestamptz",
  },
  `insert into mail_log
  select given.id, player.id, subject, outcome, tried_at, due_at from given, lateral (
    select id from players
    where id = coalesce(given.player_id, (select id from players where email = given.email)) and status <> 'erased'
    for share) as player
  on conflict (id) do update set outcome = excluded.outcome, tried_at = excluded.tried_at`,
);

/** Mail to an address that is no player's is not logged. It never throws, or the message would be sent again. */
export function logMail(club: Club, id: string, to: Mail["to"], subject: string, outcome: MailOutcome): Promise<void> {
  const triedAt = club.now();
  const dueAt = new Date(triedAt.getTime() + KEPT_DAYS * DAY_MS);
  const line = addLine({ id, playerId: to.id ?? null, email: to.email, subject, outcome, triedAt, dueAt });
  return guardedWrite(club, [line]).catch((err: unknown) => club.log.error({ err, job: id }, "logging mail failed"));
}

export function listMail(
  club: Club,
  playerId: number,
  query: DayRange & Paging,
): Promise<{ items: Tables["mailLog"][]; total: number }> {
  const matching = club.db
    .selectFrom("mailLog")
    .selectAll()
    .where("playerId", "=", playerId)
    .where(withinDays("triedAt", query, club.settings.timeZone));
  return newestPage(matching, ["triedAt", "id"], query);
}

export function pruneMailLog(club: Club): Promise<void> {
  return pruneDue(club.db, "mail_log", club.now());
}

export const mailData: PersonalData = {
  download: async (club, playerId) => ({
    mail: await club.db
      .selectFrom("mailLog")
      .select(["triedAt", "subject", "outcome"])
      .where("playerId", "=", playerId)
      .orderBy("triedAt")
      .execute(),
  }),

  async erase(_club, trx, { id }) {
    const theirs = trx.selectFrom("mailLog").select("id").where("playerId", "=", id);
    await trx.deleteFrom("failedJobs").where("id", "in", theirs).execute();
    await trx.deleteFrom("mailLog").where("playerId", "=", id).execute();
  },
};
