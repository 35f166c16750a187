import { type CsvCell, csvDownload } from "#server/platform/csv/download.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import type { Figures, Report } from "#shared/contracts/reports.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { reportText } from "#shared/i18n/staff/reports.ts";
import { type Figure, REPORTS } from "#shared/rules/reports.ts";
import { readReport, readSubjectDays } from "./read-report.ts";

const unitOf = (name: Figure): string => (name.endsWith("Cents") ? " ($)" : name.endsWith("Percent") ? " (%)" : "");

/** Plain numbers that a spreadsheet can add up, with money in dollars. */
function cellOf(row: Figures, name: Figure): CsvCell {
  const value = row[name] ?? null;
  return value !== null && name.endsWith("Cents") ? value / 100 : value;
}

export const reportRoutes = {
  "GET /staff/reports/{report}": ({ club, params, query }) => readReport(club, params.report, query),

  async "GET /staff/reports/{report}/csv"({ club, params: { report }, query, exchange }) {
    const language = query.lang ?? exchange.language;
    const text = reportText[language];
    const names: readonly Figure[] = REPORTS[report][query.rows === "days" ? "ofDay" : "ofSubject"];
    const figuresOf = (row: Figures): CsvCell[] => names.map((name) => cellOf(row, name));
    const subjectOf = (row: Report["subjects"][number]): CsvCell[] => [row.subject, inLanguage(row.name, language)];
    const subjectHeadings = [text.key, text.reports[report].subject];
    const file = (range: Pick<Report, "from" | "to">, first: string[], batches: Iterable<CsvCell[][]>): Response =>
      csvDownload(
        `${report}-${query.rows === "both" ? "subject-days" : query.rows}-${range.from}-${range.to}.csv`,
        [...first, ...names.map((name) => text.figures[name] + unitOf(name))],
        batches,
      );

    if (query.rows === "both") {
      const found = await readSubjectDays(club, report, query);
      const batches = Iterator.from(found.subjects).map((days) =>
        days.map((row) => [row.day, ...subjectOf(row), ...figuresOf(row)]),
      );
      return file(found, [text.day, ...subjectHeadings], batches);
    }
    const found = await readReport(club, report, query);
    if (query.rows === "days") return file(found, [text.day], [found.days.map((row) => [row.day, ...figuresOf(row)])]);
    return file(found, subjectHeadings, [found.subjects.map((row) => [...subjectOf(row), ...figuresOf(row)])]);
  },
} satisfies Routes;
