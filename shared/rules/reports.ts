import { type Payout, totalWeight } from "./pay-table.ts";

/** Two years, with a leap day. */
export const MOST_REPORT_DAYS = 731;
export const USUAL_REPORT_DAYS = 30;

const TICKETS = ["tickets", "valueCents", "canceled"] as const;
const POINT_MOVES = ["issued", "spent", "expired", "removed"] as const;
const PLAYS = ["plays", "wagered", "won", "returnPercent"] as const;
const REACH = ["entries", "newPlayers", "reached"] as const;

/** The figures that each report gives for a day, and for each of its subjects: a game, a partner, a cause. */
export const REPORTS = {
  members: { ofDay: ["joined", "erased", "members"], ofSubject: ["joined"] },
  games: { ofDay: TICKETS, ofSubject: TICKETS },
  partners: { ofDay: TICKETS, ofSubject: TICKETS },
  points: { ofDay: [...POINT_MOVES, "outstanding", "pending", "owed"], ofSubject: POINT_MOVES },
  sales: {
    ofDay: ["orders", "tokens", "soldCents", "reversedCents", "receivedCents", "returnedCents", "differenceCents"],
    ofSubject: [],
  },
  arcade: { ofDay: PLAYS, ofSubject: [...PLAYS, "statedPercent", "marginPercent"] },
  promotions: { ofDay: REACH, ofSubject: REACH },
} as const;

export type ReportName = keyof typeof REPORTS;
export type FigureOf<Name extends ReportName> = (typeof REPORTS)[Name]["ofDay" | "ofSubject"][number];
export type Figure = FigureOf<ReportName>;

export const REPORT_NAMES = Object.keys(REPORTS) as [ReportName, ...ReportName[]];
export const FIGURES: Figure[] = [
  ...new Set(Object.values(REPORTS).flatMap(({ ofDay, ofSubject }) => [...ofDay, ...ofSubject])),
];

/** To two decimal places. */
export const percentOf = (share: number): number => Math.round(share * 10_000) / 100;

function meanOf(table: readonly Payout[], value: (amount: number) => number): number {
  return table.reduce((sum, { amount, weight }) => sum + value(amount) * weight, 0) / totalWeight(table);
}

/** The share of wagers that a table of multiples pays back in the long run. */
export const statedReturn = (table: readonly Payout[]): number => meanOf(table, (amount) => amount);

/** Two standard errors of the return on these wagers: how far chance alone commonly takes it from the stated one. */
export function marginOfChance(table: readonly Payout[], wagered: number, squaredWagers: number): number {
  const mean = statedReturn(table);
  return (2 * Math.sqrt(meanOf(table, (amount) => (amount - mean) ** 2) * squaredWagers)) / wagered;
}
