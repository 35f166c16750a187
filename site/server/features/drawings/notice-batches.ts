import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { Language } from "#shared/i18n/language.ts";
import { type Letter, mailMarketing, mailPlayers } from "../mail/index.ts";
import { entrantsAfter } from "./entries-file.ts";
import { commitmentLetter, numbersLetter, promotionLetter, resultLetter } from "./letters.ts";
import { pseudonymsOf } from "./pseudonyms.ts";
import { selectSummaries } from "./summaries.ts";

export const MAILS_A_BATCH = 250;

/** Queues a notice's mail for the next players after this one. Returns the ids that it went through, in order. */
type Batch = (club: Club, trx: Trx, subjectId: number, after: number) => Promise<number[]>;

async function mailSubscribers(
  club: Club,
  trx: Trx,
  topic: string,
  after: number,
  write: (language: Language) => Letter,
): Promise<number[]> {
  const subscribers = trx.selectFrom("players").select("id").where(sql<boolean>`${topic} = any (mail_topics)`);
  const ids = (await subscribers.where("id", ">", after).orderBy("id").limit(MAILS_A_BATCH).execute()).map(
    ({ id }) => id,
  );
  await mailMarketing(club, trx, topic, ids, ({ language }) => write(language));
  return ids;
}

const commitment: Batch = async (club, trx, id, after) => {
  const drawing = await selectSummaries(trx)
    .select("commitment")
    .where("drawings.id", "=", id)
    .executeTakeFirstOrThrow();
  const { commitment: committed } = drawing;
  if (!committed) return [];
  const { playerIds, counts } = await entrantsAfter(trx, id, after, MAILS_A_BATCH);
  const pseudonyms = pseudonymsOf(club, id, playerIds);
  await mailPlayers(club, trx, playerIds, (player) => {
    const place = playerIds.indexOf(player.id);
    const line = { pseudonym: pseudonyms[place] ?? "", count: counts[place] ?? 0 };
    return commitmentLetter(club, drawing, committed, line, player.language);
  });
  return playerIds;
};

/** Winners have had mail of their own. */
const result: Batch = async (club, trx, id, after) => {
  const drawing = await selectSummaries(trx)
    .select("pickedPlayerIds")
    .where("drawings.id", "=", id)
    .executeTakeFirstOrThrow();
  const { playerIds } = await entrantsAfter(trx, id, after, MAILS_A_BATCH);
  const winners = await trx.selectFrom("awards").select("playerId").where("drawingId", "=", id).execute();
  const others = [...new Set(playerIds).difference(new Set(winners.map(({ playerId }) => playerId)))];
  await mailMarketing(club, trx, "DRAWING_RESULTS", others, (player) =>
    resultLetter(drawing, drawing.pickedPlayerIds?.includes(String(player.id)) ?? false, player.language),
  );
  return playerIds;
};

function promotion(news: "opening" | "closing"): Batch {
  return async (club, trx, id, after) => {
    const drawing = await selectSummaries(trx)
      .where("drawings.id", "=", id)
      .where("closesAt", ">", club.now())
      .executeTakeFirst();
    if (!drawing) return [];
    return mailSubscribers(club, trx, "SECOND_CHANCE", after, (language) =>
      promotionLetter(club, news, drawing, language),
    );
  };
}

/** Its subject is a draw game's result. */
const numbers: Batch = async (club, trx, id, after) => {
  const drawn = await trx
    .selectFrom("results")
    .innerJoin("games", "games.id", "gameId")
    .select(["games.id", "type", "name", "date", "numbers", "bonus"])
    .where("results.id", "=", id)
    .executeTakeFirst();
  if (!drawn) return [];
  return mailSubscribers(club, trx, "WINNING_NUMBERS", after, (language) => numbersLetter(club, drawn, language));
};

/** By kind of notice, the most urgent first. */
export const BATCHES = { commitment, result, closing: promotion("closing"), numbers, opening: promotion("opening") };
