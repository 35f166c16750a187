import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { PROMOTIONS_TOPIC, topicsOf } from "#shared/rules/mail-topics.ts";
import { type Consent, recordConsents } from "../players/index.ts";

/** Gives each player exactly these topics, and records every one that changes as a consent or a withdrawal. */
export async function setMailTopics(
  club: Club,
  trx: Trx,
  playerIds: number[],
  topics: string[],
  source: Consent["source"],
): Promise<void> {
  const isChosen = sql<boolean>`id = any(${playerIds})`;
  const before = await trx
    .selectFrom("players")
    .select(["id", "mailTopics"])
    .where(isChosen)
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
  await trx.updateTable("players").set({ mailTopics: topics }).where(isChosen).execute();

  const version = String(club.settings.mail.consentVersion);
  const changes = before.flatMap(({ id, mailTopics }) =>
    [...new Set(topics).symmetricDifference(new Set(mailTopics))].map((topic) => ({
      playerId: id,
      subject: `mail:${topic}`,
      version,
      given: topics.includes(topic),
      source,
    })),
  );
  await recordConsents(club, trx, changes);
}

/** For new players who said yes to "send me updates": promotions, and the topics under it. */
export function subscribeToPromotions(
  club: Club,
  trx: Trx,
  playerIds: number[],
  source: Consent["source"],
): Promise<void> {
  const promotions = club.settings.mail.categories.filter(({ key }) => key === PROMOTIONS_TOPIC);
  return setMailTopics(club, trx, playerIds, topicsOf(promotions), source);
}
