import type { ReactNode } from "react";
import type { Report } from "#shared/contracts/reports.ts";
import { type Figure, type FigureOf, REPORTS, type ReportName } from "#shared/rules/reports.ts";
import { Empty, language, Panel, Stat, staffUrl } from "../kit/index.ts";
import { DayChart } from "./DayChart.tsx";
import { Download } from "./Download.tsx";
import { FigureTable } from "./FigureTable.tsx";
import { fullDay, showFigure, text } from "./figures.ts";
import { SubjectTable } from "./SubjectTable.tsx";

interface Layout<Name extends ReportName> {
  daily: [FigureOf<Name>, ...FigureOf<Name>[]];
  /** What stands at each day's end, in a chart of its own. */
  standing?: FigureOf<Name>;
  subjectBars: FigureOf<Name>[];
}

const LAYOUTS: { [Name in ReportName]: Layout<Name> } = {
  members: { daily: ["joined", "erased"], standing: "members", subjectBars: ["joined"] },
  games: { daily: ["tickets", "canceled"], subjectBars: ["tickets"] },
  partners: { daily: ["tickets", "canceled"], subjectBars: ["tickets"] },
  points: {
    daily: ["issued", "spent", "expired"],
    standing: "outstanding",
    subjectBars: ["issued", "spent", "expired", "removed"],
  },
  sales: { daily: ["soldCents", "receivedCents", "differenceCents"], subjectBars: [] },
  arcade: { daily: ["wagered", "won"], subjectBars: ["returnPercent"] },
  promotions: { daily: ["entries"], standing: "reached", subjectBars: ["reached"] },
};

interface OneReportProps {
  report: ReportName;
  answer: Report;
  subject: string | undefined;
}

export function OneReport({ report, answer, subject }: OneReportProps): ReactNode {
  const { from, to, totals, days, subjects } = answer;
  const { daily, standing, subjectBars } = LAYOUTS[report];
  const words = text.reports[report];
  const figures: readonly Figure[] = REPORTS[report].ofDay;

  const download = (rows: "days" | "subjects" | "both", label: string, of: string): ReactNode => {
    const query = { from, to, rows, lang: language, subject: rows === "days" ? subject : undefined };
    return (
      <Download href={staffUrl("GET /staff/reports/{report}/csv", { params: { report }, query })} {...{ label, of }} />
    );
  };
  const table = (label: string, shown: readonly Figure[]): ReactNode => (
    <details>
      <summary>{text.asTable}</summary>
      <FigureTable
        label={label}
        heading={text.day}
        figures={shown}
        rows={days}
        keyOf={({ day }) => day}
        head={({ day }) => fullDay(day)}
      />
    </details>
  );
  const isQuiet = days.every((day) => daily.every((name) => !day[name]));
  const standingTitle = standing && text.atEnd(text.figures[standing]);

  return (
    <>
      <div className="stats">
        {figures.map((name) => (
          <Stat key={name} label={text.figures[name]} value={showFigure(name, totals[name])} />
        ))}
      </div>
      <Panel title={words.daily} actions={download("days", text.csv, words.daily)}>
        {isQuiet ? <Empty>{text.nothing}</Empty> : <DayChart days={days} figures={daily} shape="bars" />}
        {table(words.daily, figures)}
      </Panel>
      {standing && standingTitle && (
        <Panel title={standingTitle}>
          <DayChart days={days} figures={[standing]} shape="area" />
          {table(standingTitle, [standing])}
        </Panel>
      )}
      {subjectBars.length > 0 && subjects.length > 0 && (
        <Panel
          title={words.bySubject}
          actions={
            <>
              {download("subjects", text.csv, words.bySubject)}
              {download("both", text.csvByDay, words.bySubject)}
            </>
          }
        >
          <SubjectTable report={report} rows={subjects} bars={subjectBars} />
        </Panel>
      )}
      <p className="hint">{words.note}</p>
    </>
  );
}
