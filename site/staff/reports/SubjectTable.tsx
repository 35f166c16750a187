import type { ReactNode } from "react";
import type { Report } from "#shared/contracts/reports.ts";
import { type Figure, REPORTS, type ReportName } from "#shared/rules/reports.ts";
import { say } from "../kit/index.ts";
import { FigureTable } from "./FigureTable.tsx";
import { text } from "./figures.ts";

type Row = Report["subjects"][number];

/** A lottery reuses its games' names, so they go with their numbers. */
export const nameOf = (report: ReportName, { subject, name }: Row): string =>
  report === "games" ? `${say(name)} #${subject}` : say(name);

/** A table that is its own bar chart. A game's return also shows the stated one, and the margin around that. */
export function SubjectTable({ report, rows, bars }: { report: ReportName; rows: Row[]; bars: Figure[] }): ReactNode {
  const lengthOf = (row: Row, name: Figure): number => Math.max(0, row[name] ?? 0);
  const longest = Math.max(
    1,
    ...rows.map((row) => bars.reduce((sum, name) => sum + lengthOf(row, name), 0)),
    ...rows.map((row) => 2 * lengthOf(row, "statedPercent")),
  );
  const scaled = (value: number): string => `${Math.max(0, Math.min(100, (100 * value) / longest))}%`;

  function head(row: Row): ReactNode {
    const [stated, margin] = [lengthOf(row, "statedPercent"), lengthOf(row, "marginPercent")];
    return (
      <>
        {nameOf(report, row)}
        <span className={stated ? "bar against" : "bar"}>
          {stated > 0 && (
            <u className="margin" style={{ left: scaled(stated - margin), right: scaled(longest - stated - margin) }} />
          )}
          {bars.map((name, place) => (
            <i key={name} className={`series-${place}`} style={{ width: scaled(lengthOf(row, name)) }} />
          ))}
          {stated > 0 && <u className="stated" style={{ left: scaled(stated) }} />}
        </span>
      </>
    );
  }

  const { subject, bySubject } = text.reports[report];
  const figures = REPORTS[report].ofSubject;
  return (
    <div className="chart bars subjects">
      {report === "arcade" && (
        <p className="chart-key" aria-hidden="true">
          <span className="series-0">{text.figures.returnPercent}</span>
          <span className="stated">{text.figures.statedPercent}</span>
          <span className="margin">{text.figures.marginPercent}</span>
        </p>
      )}
      <FigureTable label={bySubject} heading={subject} keyOf={(row) => row.subject} {...{ figures, rows, head }} />
    </div>
  );
}
