import { sql } from "kysely";
import type { Trx } from "#server/platform/database/tables.ts";
import type { Localised } from "#shared/i18n/language.ts";
import { subjectNames } from "#shared/i18n/staff/reports.ts";
import type { Payout } from "#shared/rules/pay-table.ts";
import { type FigureOf, marginOfChance, percentOf, type ReportName, statedReturn } from "#shared/rules/reports.ts";

export interface Subject {
  name: Localised;
  payTable?: Payout[];
}

/** The totals of a day or a range, by the series that the migration's triggers write. */
export interface Sums {
  count(series: string): number;
  amount(series: string): number;
}

export interface Definition<Name extends ReportName = ReportName> {
  series: string[];
  /** Has figures that stand at a moment, and so needs all that came before the range. */
  isRunning?: true;
  /** Those that can still be found. Any other goes by its key. */
  subjects(trx: Trx, keys: string[]): Promise<Record<string, Subject>>;
  figures(during: Sums, toDate: Sums, subject?: Subject): Partial<Record<FigureOf<Name>, number | null>>;
}

const fixed = (names: Record<string, Localised>): Record<string, Subject> =>
  Object.fromEntries(Object.entries(names).map(([key, name]) => [key, { name }]));

function rowsOf(table: string, ...columns: string[]): Definition["subjects"] {
  return async (trx, ids) => {
    const { rows } = await sql<Subject & { id: number }>`
      select ${sql.join(["id", "name", ...columns].map(sql.ref))} from ${sql.table(table)}
      where id = any(${ids}::integer[])`.execute(trx);
    return Object.fromEntries(rows.map((row) => [row.id, row]));
  };
}

function ticketsBy(entered: string, canceled: string, subjects: Definition["subjects"]): Definition<"games"> {
  return {
    series: [entered, canceled],
    subjects,
    figures: ({ count, amount }) => ({
      tickets: count(entered),
      valueCents: amount(entered),
      canceled: count(canceled),
    }),
  };
}

const POINT_MOVES = ["pointsIssued", "pointsSpent", "pointsExpired", "pointsRemoved"];

export const definitions: { [Name in ReportName]: Definition<Name> } = {
  members: {
    series: ["joined", "erased"],
    isRunning: true,
    subjects: async () => fixed(subjectNames.statuses),
    figures: ({ count }, toDate) => ({
      joined: count("joined"),
      erased: count("erased"),
      members: toDate.count("joined") - toDate.count("erased"),
    }),
  },
  games: ticketsBy("gameTickets", "gameCancellations", rowsOf("games")),
  partners: ticketsBy("partnerTickets", "partnerCancellations", async (trx) => {
    const partners = await trx.selectFrom("partners").select(["origin", "name"]).execute();
    const names = Object.fromEntries(partners.map(({ origin, name }) => [origin, { en: name }]));
    return fixed({ ...names, club: subjectNames.club });
  }),
  points: {
    series: [...POINT_MOVES, "pointsPending", "pointsOwed"],
    isRunning: true,
    subjects: async () => fixed(subjectNames.causes),
    figures: ({ amount }, toDate) => ({
      issued: amount("pointsIssued"),
      spent: 0 - amount("pointsSpent"),
      expired: 0 - amount("pointsExpired"),
      removed: 0 - amount("pointsRemoved"),
      outstanding: POINT_MOVES.reduce((sum, series) => sum + toDate.amount(series), 0),
      pending: toDate.amount("pointsPending"),
      owed: toDate.amount("pointsOwed"),
    }),
  },
  sales: {
    series: ["sales", "tokensSold", "salesReversed", "received", "returned"],
    subjects: async () => ({}),
    figures: ({ count, amount }) => ({
      orders: count("sales"),
      tokens: amount("tokensSold"),
      soldCents: amount("sales"),
      reversedCents: amount("salesReversed"),
      receivedCents: amount("received"),
      returnedCents: amount("returned"),
      differenceCents: amount("received") - amount("returned") - amount("sales") + amount("salesReversed"),
    }),
  },
  arcade: {
    series: ["wagers", "squaredWagers", "prizes"],
    subjects: rowsOf("revealGames", "payTable"),
    figures({ count, amount }, _, game) {
      const [wagered, won, table] = [amount("wagers"), amount("prizes"), game?.payTable];
      return {
        ...{ plays: count("wagers"), wagered, won },
        returnPercent: wagered ? percentOf(won / wagered) : null,
        statedPercent: table ? percentOf(statedReturn(table)) : null,
        marginPercent: table && wagered ? percentOf(marginOfChance(table, wagered, amount("squaredWagers"))) : null,
      };
    },
  },
  promotions: {
    series: ["entries", "reached", "reachedByAny"],
    isRunning: true,
    subjects: rowsOf("promotions"),
    figures({ count, amount }, toDate, promotion) {
      const reached = promotion ? "reached" : "reachedByAny";
      return { entries: amount("entries"), newPlayers: count(reached), reached: toDate.count(reached) };
    },
  },
};
