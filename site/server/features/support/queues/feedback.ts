import type { Club } from "#server/platform/club.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { deskWording } from "#shared/i18n/desk-wording.ts";
import { type Letter, mailPlayers, requireMail, sendMail } from "../../mail/index.ts";
import { PLAYER_NAME, queuePage } from "./queue-page.ts";
import { countRows, countWaiting } from "./waiting.ts";

function answerFeedback(club: Club, id: number, by: string, reply: string): Promise<{ playerId: number | null }> {
  if (reply) requireMail(club);
  return club.transaction(async (trx) => {
    const message = await trx
      .updateTable("feedback")
      .set({ answeredAt: club.now(), answeredBy: by, reply: reply || null })
      .where("id", "=", id)
      .where("answeredAt", "is", null)
      .returning(["playerId", "email", "language", "subject"])
      .executeTakeFirst();
    const { playerId, email, language, subject } = message ?? refuse("desk.notWaiting");
    if (!reply) return { playerId };

    const words = deskWording[language].reply;
    const letter: Letter = { subject: words.subject, paragraphs: reply.split(/\n\s*\n/) };
    // A guest may have typed someone else's address, so their own words are not sent to it.
    if (playerId === null) await sendMail(club, trx, { email, language }, letter);
    else await mailPlayers(club, trx, [playerId], () => ({ ...letter, note: words.yours(subject) }));
    return { playerId };
  });
}

export const feedbackQueue = {
  "GET /staff/feedback"({ club: { db }, query }) {
    const isWaiting = query.status === "waiting";
    const messages = db
      .selectFrom("feedback")
      .select(["id", "playerId", PLAYER_NAME, "email", "subject", "message", "language", "browser"])
      .select(["sentAt", "answeredBy", "reply"])
      .where("answeredAt", isWaiting ? "is" : "is not", null)
      .orderBy("id", isWaiting ? "asc" : "desc");
    const total = isWaiting
      ? countWaiting(db, "feedback", query)
      : countRows(db, "feedback where answered_at is not null", "id", query);
    return queuePage(messages, query, total);
  },
  "POST /staff/feedback/{id}/answer": ({ club, caller, params, body }) =>
    answerFeedback(club, params.id, caller.email, body.reply),
} satisfies Routes;
