import { setTimeout as sleep } from "node:timers/promises";
import { type Generated, type Selectable, sql } from "kysely";
import type { Mailer } from "#server/gateways/mailer.ts";
import type { Club } from "#server/platform/club.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    demoMailbox: {
      id: Generated<number>;
      recipient: string;
      subject: string;
      text: string;
      html: string;
      sentAt: Date;
    };
  }
}

export type KeptMail = Selectable<Tables["demoMailbox"]>;

const SHOWN = 100;
const SETTLE_MS = 3000;

/** Keeps each message, and sends nothing. */
export function mailboxMailer(club: Club): Mailer {
  return {
    async send({ to, subject, text, html }) {
      const kept = { recipient: normaliseEmail(to), subject, text, html, sentAt: club.now() };
      await club.db.insertInto("demoMailbox").values(kept).execute();
    },
    close() {},
  };
}

/** Waits a little for mail that is on its way, so that a reader need not poll. */
async function settle(club: Club): Promise<void> {
  const waiting = sql`select 1 from pgboss.job where name in ('mail', 'linkRequests') and state in ('created', 'active') limit 1`;
  const deadline = performance.now() + SETTLE_MS;
  while ((await waiting.execute(club.db)).rows.length > 0 && performance.now() < deadline) await sleep(10);
}

/** The latest messages, to one address or to all, newest first. */
export async function readMailbox(club: Club, to?: string): Promise<KeptMail[]> {
  await settle(club);
  const latest = club.db.selectFrom("demoMailbox").selectAll().orderBy("id", "desc").limit(SHOWN);
  return (to ? latest.where("recipient", "=", normaliseEmail(to)) : latest).execute();
}
