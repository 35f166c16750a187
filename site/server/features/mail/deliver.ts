import { randomUUID } from "node:crypto";
import type { Mailer, MailMessage } from "#server/gateways/mailer.ts";
import type { Club } from "#server/platform/club.ts";
import { HopelessJob } from "#server/platform/queue.ts";
import { refuse } from "#server/platform/refusal.ts";
import { type Addressee, type Letter, renderLetter } from "./letter.ts";
import { logMail } from "./mail-log.ts";
import { recipientsAmong } from "./send.ts";
import { unsubscribePath } from "./unsubscribe.ts";

const mailers = new WeakMap<Club, Mailer>();

function messageOf(club: Club, id: string, to: Addressee, letter: Letter, unsubscribeUrl: string | null): MailMessage {
  const origin = club.config.publicOrigin;
  return {
    id,
    to: to.email,
    replyTo: letter.replyTo,
    subject: letter.subject,
    ...renderLetter(letter, to, { settings: club.settings, origin, unsubscribeUrl }),
    headers: unsubscribeUrl
      ? { "List-Unsubscribe": `<${unsubscribeUrl}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" }
      : { "Auto-Submitted": "auto-generated" },
  };
}

/** Past the queue, and tried once: for someone who is waiting to hear whether mail works. */
export async function sendNow(club: Club, to: Addressee, letter: Letter): Promise<void> {
  await (mailers.get(club) ?? refuse("mail.off")).send(messageOf(club, randomUUID(), to, letter, null));
}

/** Has this node send its share of the queued mail. */
export function deliverMail(club: Club, mailer: Mailer): Promise<void> {
  const origin = club.config.publicOrigin;
  mailers.set(club, mailer);
  return club.queue.work("mail", async ({ to: addressee, letter, marketing }, id) => {
    // The player may have unsubscribed, or begun a break, while the message waited.
    const [to] = marketing ? await recipientsAmong(club, club.db, [marketing.playerId], marketing.topic) : [addressee];
    if (!to) return;

    const unsubscribeUrl = marketing ? origin + unsubscribePath(club, marketing.playerId) : null;
    const sending = mailer.send(messageOf(club, id, to, letter, unsubscribeUrl));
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
