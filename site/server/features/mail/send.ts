import { type RawBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db, Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { topicsNeededFor } from "#shared/rules/mail-topics.ts";
import type { Addressee, Letter } from "./letter.ts";

export interface Mail {
  /** With an id where it is a player. */
  to: Addressee & { id?: number };
  letter: Letter;
  marketing?: { playerId: number; topic: string };
}

declare module "#server/platform/queue.ts" {
  interface Jobs {
    mail: Mail;
  }
}

export type Recipient = Required<Addressee> & { id: number };

export function canMail(club: Club): boolean {
  return club.kind === "demo" || club.config.smtpUrl !== undefined;
}

/** For a call that is of no use unless its mail arrives. */
export function requireMail(club: Club): void {
  if (!canMail(club)) refuse("mail.off");
}

/** To any address. The mail commits with the transaction, and waits for as long as the mail server is away. */
export function sendMail(club: Club, trx: Trx, to: Addressee, letter: Letter): Promise<void> {
  return club.queue.add(trx, "mail", [{ to, letter }]);
}

/** Of a row of `players`: they asked for this topic, and are active and not excluded. */
export function mayBeSent(club: Club, topic: string): RawBuilder<boolean> {
  const topics = topicsNeededFor(club.settings.mail.categories, topic);
  return sql`status = 'active' and mail_topics @> ${topics} and (excluded_until > ${club.now()}) is not true`;
}

/** With a topic, only those who may be sent it. */
export function recipientsAmong(club: Club, db: Db, playerIds: number[], topic?: string): Promise<Recipient[]> {
  const players = db
    .selectFrom("players")
    .select(["id", "email", "language", "firstName"])
    .where("id", "=", sql<number>`any(${playerIds})`);
  if (topic === undefined) return players.where("status", "<>", "erased").execute();
  return players.where(mayBeSent(club, topic)).execute();
}

/** Mail about players' own accounts, prizes and orders, which no preference stops. `write` words it for each one. */
export async function mailPlayers(
  club: Club,
  trx: Trx,
  playerIds: number[],
  write: (player: Recipient) => Letter,
): Promise<void> {
  const mails = (await recipientsAmong(club, trx, playerIds)).map((to) => ({ to, letter: write(to) }));
  await club.queue.add(trx, "mail", mails);
}

/** As `mailPlayers`, with a letter for each item, such as an order. A player may have several. */
export async function mailEach<Item extends { playerId: number }>(
  club: Club,
  trx: Trx,
  items: Item[],
  write: (item: Item, player: Recipient) => Letter,
): Promise<void> {
  const itemsOf = Map.groupBy(items, (item) => item.playerId);
  const mails = (await recipientsAmong(club, trx, [...itemsOf.keys()])).flatMap((to) =>
    (itemsOf.get(to.id) ?? []).map((item) => ({ to, letter: write(item, to) })),
  );
  await club.queue.add(trx, "mail", mails);
}

/** Marketing, to those of the players who may have it, with one-click unsubscribe. Returns how many that is. */
export async function mailMarketing(
  club: Club,
  trx: Trx,
  topic: string,
  playerIds: number[],
  write: (player: Recipient) => Letter,
): Promise<number> {
  const recipients = await recipientsAmong(club, trx, playerIds, topic);
  const mails = recipients.map((to) => ({ to, letter: write(to), marketing: { playerId: to.id, topic } }));
  await club.queue.add(trx, "mail", mails);
  return mails.length;
}
