import type { Mailer } from "#server/gateways/mailer.ts";
import type { Club } from "#server/platform/club.ts";
import { HopelessJob } from "#server/platform/queue.ts";
import { renderLetter } from "./letter.ts";
import { logMail } from "./mail-log.ts";
import { recipientsAmong } from "./send.ts";
import { unsubscribePath } from "./unsubscribe.ts";

/** Has this node send its share of the queued mail. */
export function deliverMail(club: Club, mailer: Mailer): Promise<void> {
  const origin = club.config.publicOrigin;
  return club.queue.work("mail", async ({ to: addressee, letter, marketing }, id) => {
    // The player may have unsubscribed, or begun a break, while the message waited.
    const [to] = marketing ? await recipientsAmong(club, club.db, [marketing.playerId], marketing.topic) : [addressee];
    if (!to) return;

    const unsubscribeUrl = marketing ? origin + unsubscribePath(club, marketing.playerId) : null;
    const sending = mailer.send({
      id,
      to: to.email,
      replyTo: letter.replyTo,
      subject: letter.subject,
      ...renderLetter(letter, to, { settings: club.settings, origin, unsubscribeUrl }),
      headers: unsubscribeUrl
        ? { "List-Unsubscribe": `<${unsubscribeUrl}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" }
        : { "Auto-Submitted": "auto-generated" },
    });
    const outcome = await sending.then(
      () => "sent" as const,
      (error: unknown) => (error instanceof HopelessJob ? "failed" : "retrying"),
    );
    await logMail(club, id, to, letter.subject, outcome);
    // A job that failed is kept for staff, and must not keep the address of a player who has been erased.
    if (outcome === "failed" && to.id && (await recipientsAmong(club, club.db, [to.id])).length === 0) return;
    await sending;
  });
}
