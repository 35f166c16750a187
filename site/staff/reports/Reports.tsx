import { type ReactNode, useId } from "react";
import type { Report } from "#shared/contracts/reports.ts";
import { spanishDetail } from "#shared/i18n/staff/details.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { REPORT_NAMES, type ReportName, USUAL_REPORT_DAYS } from "#shared/rules/reports.ts";
import { Notice } from "#shared/ui/Notice.tsx";
import { Tabs } from "#shared/ui/Tabs.tsx";
import { Loaded, language, PausingInput, Screen, timeZone, useAnswer, useFilters } from "../kit/index.ts";
import { text } from "./figures.ts";
import { OneReport } from "./OneReport.tsx";
import { nameOf } from "./SubjectTable.tsx";
import "./reports.css";

type Filters = ReturnType<typeof useFilters>;

const LAST_DAYS = [7, USUAL_REPORT_DAYS, 90, 365];
/** Those whose days make sense for one subject alone. */
const NARROWED: ReportName[] = ["games", "partners", "arcade", "promotions"];
const TABS = Object.fromEntries(REPORT_NAMES.map((name) => [name, text.reports[name].tab]));

function Choices(props: { report: ReportName; answer: Report | undefined; filters: Filters }): ReactNode {
  const [{ report, answer }, [chosen, change], id] = [props, props.filters, useId()];
  const hasDates = Boolean(chosen.from || chosen.to);
  const subjects = new Map(answer?.subjects.map((row) => [row.subject, nameOf(report, row)]));
  if (chosen.subject && !subjects.has(chosen.subject)) subjects.set(chosen.subject, chosen.subject);

  function chooseRange(last: string): void {
    change(last ? { last, from: "", to: "" } : { last, from: answer?.from ?? "", to: answer?.to ?? "" });
  }
  const entry = (name: string, label: string, control: ReactNode): ReactNode => (
    <div key={name} className="entry">
      <label htmlFor={id + name}>{label}</label>
      {control}
    </div>
  );
  const range = (
    <select
      id={`${id}range`}
      value={hasDates ? "" : (chosen.last ?? USUAL_REPORT_DAYS)}
      onChange={(event) => chooseRange(event.currentTarget.value)}
    >
      {LAST_DAYS.map((days) => (
        <option key={days} value={days}>
          {text.lastDays(days)}
        </option>
      ))}
      <option value="">{text.ownRange}</option>
    </select>
  );
  const date = (name: "from" | "to"): ReactNode =>
    entry(
      name,
      text[name],
      <PausingInput
        id={id + name}
        type="date"
        defaultValue={chosen[name]}
        onPause={(day) => day && change({ [name]: day })}
      />,
    );
  const subject = (
    <select
      id={`${id}subject`}
      value={chosen.subject ?? ""}
      onChange={(event) => change({ subject: event.currentTarget.value })}
    >
      <option value="">{text.all}</option>
      {[...subjects].map(([key, name]) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <div className="filters">
      {entry("range", text.range, range)}
      {NARROWED.includes(report) && entry("subject", text.reports[report].subject, subject)}
      {hasDates && [date("from"), date("to")]}
    </div>
  );
}

function Chosen({ report, filters }: { report: ReportName; filters: Filters }): ReactNode {
  const [{ from, to, last, subject }] = filters;
  const read = useAnswer("GET /staff/reports/{report}", { params: { report }, query: { from, to, last, subject } });
  const fault = read.problem?.key === "request.invalid" && read.problem.detail;
  return (
    <>
      <Choices report={report} answer={read.answer} filters={filters} />
      <div className="report" aria-busy={read.isStale}>
        {fault ? (
          <Notice isError>{(language === "es" && spanishDetail(fault)) || fault}</Notice>
        ) : (
          <Loaded from={read}>{(answer) => <OneReport report={report} answer={answer} subject={subject} />}</Loaded>
        )}
      </div>
    </>
  );
}

export function Page(): ReactNode {
  const filters = useFilters();
  const [chosen, change] = filters;
  const report = REPORT_NAMES.find((name) => name === chosen.report) ?? "members";
  return (
    <Screen title={text.title} intro={consoleText[language].zoneNote(timeZone)}>
      <div className="report-tabs">
        <Tabs
          panelId="report"
          label={text.title}
          keys={REPORT_NAMES}
          names={TABS as Record<ReportName, string>}
          selected={report}
          onSelect={(name) => change({ report: name, subject: "" })}
        />
      </div>
      <div id="report" className="report" role="tabpanel" aria-labelledby={`report-${report}`}>
        <Chosen key={report} report={report} filters={filters} />
      </div>
    </Screen>
  );
}
