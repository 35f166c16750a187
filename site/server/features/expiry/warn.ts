import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { expiryLetter } from "#shared/i18n/expiry-letter.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { canMail, mailPlayers } from "../mail/index.ts";
import { comingLots, totalPoints } from "./dated-lots.ts";

/** Mails the players whose points end with this month. An invitation to spend goes to nobody who is away. */
export async function warn(club: Club, trx: Trx, playerIds: number[], monthEnd: ClubDay): Promise<void> {
  if (!canMail(club)) return;
  const reachable = await trx
    .selectFrom("players")
    .select("id")
    .where("id", "=", sql<number>`any(${playerIds})`)
    .where("status", "=", "active")
    .where(sql<boolean>`(excluded_until > ${club.now()}) is not true`)
    .execute();
  const lots = await comingLots(
    club,
    trx,
    reachable.map(({ id }) => id),
  );
  const ending = (playerId: number): number =>
    totalPoints(lots.get(playerId)?.filter((lot) => lot.lastDay === monthEnd) ?? []);

  await mailPlayers(club, trx, [...lots.keys()].filter(ending), ({ id, language }) => {
    const [text, formats] = [expiryLetter[language], formatsFor(language, club.settings.timeZone)];
    const [points, day] = [formats.number(ending(id)), formats.day(monthEnd)];
    return {
      subject: text.subject(points, day),
      paragraphs: [text.body(points, day)],
      action: { label: text.action, path: "/rewards" },
    };
  });
}
