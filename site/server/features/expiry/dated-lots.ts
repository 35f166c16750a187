import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import { type ClubDay, clubDay, endOfMonth } from "#shared/rules/club-time.ts";
import { type Lot, lastDayOf, lotsHeld } from "#shared/rules/points-expiry.ts";

export type DatedLot = Lot & { lastDay: ClubDay };

interface Row {
  playerId: number;
  points: number;
  lots: { points: number; earnedAt: string; expiresOn: ClubDay | null }[] | null;
  pauses: { startsAt: string; endsAt: string }[] | null;
}

/** Each player's spendable points that have a last day, oldest first. Players who have none are left out. */
export async function datedLots(club: Club, db: Db, playerIds: number[]): Promise<Map<number, DatedLot[]>> {
  const { rows } = await sql<Row>`
    select player_id, points,
      (select json_agg(lot order by first_version desc) from (
        select sum(available) as points, min(occurred_at) as "earnedAt", expires_on as "expiresOn", min(version) as first_version
        from (
          -- Points with no last day make a lot for each spell in which expiry was off. A reversal joins its earning's.
          select available, occurred_at, expires_on, version,
            count(*) filter (where expires_on is not null and available > 0) over (
              order by case when reason = 'reversal' and expires_on is null then (
                select max(earning.version) from postings as earning where earning.source_key in (
                  substr(postings.source_key, length('reversal:') + 1),
                  'release' || substr(postings.source_key, length('reversal:')))
              ) else version end
            ) as spell
          from postings
          where player_id = wallets.player_id and currency = 'points'
            -- Spending has no expiry. A reversal or an expiry has that of what it takes, so a lot cannot go twice.
            and (available > 0 or expires_on is not null or reason = 'reversal')
        ) as movements
        group by expires_on, case when expires_on is null then spell end
      ) as lot) as lots,
      (select json_agg(json_build_object('startsAt', starts_at, 'endsAt', ends_at))
        from exclusion_periods where player_id = wallets.player_id) as pauses
    from wallets where player_id = any(${playerIds}) and points > 0`.execute(db);

  const dayOf = (instant: string): ClubDay => clubDay(new Date(instant), club.settings.timeZone);
  return new Map(
    rows.map(({ playerId, points, lots, pauses }) => {
      const away = (pauses ?? []).map(({ startsAt, endsAt }) => ({ from: dayOf(startsAt), until: dayOf(endsAt) }));
      const earned = (lots ?? []).map(({ earnedAt, ...lot }) => ({ ...lot, earnedOn: dayOf(earnedAt) }));
      const dated = lotsHeld(points, earned).flatMap((lot) => {
        const lastDay = lastDayOf(lot, away);
        return lastDay ? { ...lot, lastDay } : [];
      });
      return [playerId, dated.reverse()];
    }),
  );
}

/** As their owner is told: points whose day passed while expiry was off go with this month. */
export async function comingLots(club: Club, db: Db, playerIds: number[]): Promise<Map<number, DatedLot[]>> {
  const soonest = endOfMonth(club.today());
  const lots = await datedLots(club, db, playerIds);
  for (const lot of [...lots.values()].flat()) if (lot.lastDay < soonest) lot.lastDay = soonest;
  return lots;
}

export function totalPoints(lots: Lot[]): number {
  return lots.reduce((sum, lot) => sum + lot.points, 0);
}
