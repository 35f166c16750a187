import { type RawBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Figures, Report, ReportQuery } from "#shared/contracts/reports.ts";
import { addDays, type ClubDay, DAY_MS } from "#shared/rules/club-time.ts";
import { type Figure, MOST_REPORT_DAYS, REPORTS, type ReportName } from "#shared/rules/reports.ts";
import { type Definition, definitions, type Subject, type Sums } from "./definitions.ts";
import { withTotals } from "./totals.ts";

interface Range {
  from: ClubDay;
  to: ClubDay;
  days: ClubDay[];
}

interface Cell {
  /** Null for all that came before the range. */
  day: ClubDay | null;
  subject: string;
  series: string;
  count: number;
  amount: number;
}

function rangeOf(club: Club, query: ReportQuery): Range {
  const today = club.today();
  const to = query.to && query.to < today ? query.to : today;
  const from = query.from ?? addDays(to, 1 - query.last);
  const length = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (from > today) refuse("request.invalid", { field: "from", detail: `${from} is in the future` });
  if (length < 1) refuse("request.invalid", { field: "to", detail: "Must not be before the start" });
  if (length > MOST_REPORT_DAYS) {
    refuse("request.invalid", { field: "from", detail: `A report covers at most ${MOST_REPORT_DAYS} days` });
  }
  return { from, to, days: Array.from({ length }, (_, place) => addDays(from, place)) };
}

/** The database adds up whatever is not kept apart, so the answer grows with days or subjects, and not with both. */
async function readCells(
  trx: Trx,
  { series, isRunning }: Definition,
  { from, to }: Range,
  apart: "days" | "subjects" | "both",
  only?: string,
): Promise<Cell[]> {
  const day: RawBuilder<unknown> = apart === "subjects" ? sql`${from}::date` : sql`day`;
  const { rows } = await sql<Cell>`
    select case when day >= ${from} then ${day} end as day, ${apart === "days" ? sql`''` : sql`subject`} as subject,
      series, sum(count)::bigint as count, sum(amount)::bigint as amount
    from report_days
    where series = any(${series}) and day between ${isRunning ? "-infinity" : from} and ${to}
      and ${only ? sql`subject = ${only}` : sql`true`}
    group by 1, 2, 3`.execute(trx);
  return rows;
}

function runningSums(first: Cell[] = []): Sums & { add(cells: Cell[]): void } {
  const [counts, amounts] = [new Map<string, number>(), new Map<string, number>()];
  const count = (series: string): number => counts.get(series) ?? 0;
  const amount = (series: string): number => amounts.get(series) ?? 0;
  function add(cells: Cell[]): void {
    for (const cell of cells) {
      counts.set(cell.series, count(cell.series) + cell.count);
      amounts.set(cell.series, amount(cell.series) + cell.amount);
    }
  }
  add(first);
  return { count, amount, add };
}

const pick = (figures: Figures, names: readonly Figure[]): Figures =>
  Object.fromEntries(names.map((name) => [name, figures[name]]));

function figuresByDay(
  { figures }: Definition,
  cells: Cell[],
  days: ClubDay[],
  names: readonly Figure[],
  subject?: Subject,
): Report["days"] {
  const cellsOf = Map.groupBy(cells, ({ day }) => day);
  const toDate = runningSums(cellsOf.get(null));
  return days.map((day) => {
    toDate.add(cellsOf.get(day) ?? []);
    return { day, ...pick(figures(runningSums(cellsOf.get(day)), toDate, subject), names) };
  });
}

function figuresOfRange({ figures }: Definition, cells: Cell[], names: readonly Figure[], subject?: Subject): Figures {
  return pick(figures(runningSums(cells.filter(({ day }) => day)), runningSums(cells), subject), names);
}

/** The subjects that did anything in the range, largest first, each with its cells. */
async function readSubjects(
  trx: Trx,
  report: ReportName,
  cells: Cell[],
): Promise<{ row: Report["subjects"][number]; known: Subject; cells: Cell[] }[]> {
  const names: readonly Figure[] = REPORTS[report].ofSubject;
  const cellsOf = Map.groupBy(cells, ({ subject }) => subject);
  const found = await definitions[report].subjects(trx, [...cellsOf.keys()]);
  const subjects = [...cellsOf].map(([subject, own]) => {
    const known = found[subject] ?? { name: { en: subject } };
    const figures = figuresOfRange(definitions[report], own, names, known);
    return { row: { subject, name: known.name, ...figures }, known, cells: own };
  });
  // A promotion's reach stands after its last entry, and a stated return without any play.
  const moving = names.filter((name) => name !== "reached" && name !== "statedPercent");
  const difference = (first: Figures, second: Figures): number =>
    moving.map((name) => (second[name] ?? 0) - (first[name] ?? 0)).find(Boolean) ?? 0;
  return subjects
    .filter(({ row }) => moving.some((name) => row[name]))
    .sort(({ row: first }, { row: second }) => difference(first, second) || (first.subject < second.subject ? -1 : 1));
}

export function readReport(club: Club, report: ReportName, query: ReportQuery): Promise<Report> {
  const [range, definition, { ofDay }] = [rangeOf(club, query), definitions[report], REPORTS[report]];
  return withTotals(club, async (trx) => {
    const cells = await readCells(trx, definition, range, "days", query.subject);
    const subjects = await readSubjects(trx, report, await readCells(trx, definition, range, "subjects"));
    const only = query.subject ? { name: { en: query.subject } } : undefined;
    return {
      from: range.from,
      to: range.to,
      totals: figuresOfRange(definition, cells, ofDay, only),
      days: figuresByDay(definition, cells, range.days, ofDay, only),
      subjects: subjects.map(({ row }) => row),
    };
  });
}

/** Each subject's days. They are worked out a subject at a time, as the caller takes them. */
export async function readSubjectDays(
  club: Club,
  report: ReportName,
  query: ReportQuery,
): Promise<Range & { subjects: Iterable<(Report["subjects"][number] & { day: ClubDay })[]> }> {
  const [range, definition] = [rangeOf(club, query), definitions[report]];
  const found = await withTotals(club, async (trx) =>
    readSubjects(trx, report, await readCells(trx, definition, range, "both", query.subject)),
  );
  const subjects = found.values().map(({ row: { subject, name }, known, cells }) => {
    const days = figuresByDay(definition, cells, range.days, REPORTS[report].ofSubject, known);
    return days.map((day) => ({ subject, name, ...day }));
  });
  return { ...range, subjects };
}
