import { z } from "zod";
import { FIGURES, MOST_REPORT_DAYS, REPORT_NAMES, USUAL_REPORT_DAYS } from "../rules/reports.ts";
import type { CallContracts } from "./call.ts";
import { day, language, listOf, localised, text } from "./fields.ts";

const figure = z.number().nullable().optional();
type FigureShape = Record<(typeof FIGURES)[number], typeof figure>;
const figures = z.object(Object.fromEntries(FIGURES.map((name) => [name, figure])) as FigureShape);

const report = z.object({
  from: day,
  to: day,
  totals: figures.describe("Of the whole range. A standing figure, such as `members`, is as at its end."),
  days: z.array(figures.extend({ day })).describe("Every club day of the range, oldest first."),
  subjects: z
    .array(figures.extend({ subject: z.string(), name: localised }))
    .describe("The range by game, partner, cause, status or promotion, largest first."),
});

export type Report = z.output<typeof report>;
export type Figures = z.output<typeof figures>;

const reportQuery = z.object({
  from: day.optional(),
  to: day.optional().describe("Included. Today by default, and at the latest."),
  last: z.coerce
    .number<number | string>()
    .int()
    .min(1)
    .max(MOST_REPORT_DAYS)
    .default(USUAL_REPORT_DAYS)
    .describe("The number of days, where `from` is not given. No range is longer than its maximum."),
  subject: text(300).optional().describe("Limits `totals` and `days` to one of the `subjects`."),
});

export type ReportQuery = z.output<typeof reportQuery>;

const lang = language.optional().describe("In place of `Accept-Language`, which a link cannot set.");

const READING = {
  access: "staff",
  roles: ["marketing", "auditor"],
  audit: "none",
  params: z.object({ report: z.enum(REPORT_NAMES) }),
} as const;

export const reportCalls = {
  "GET /staff/reports/{report}": {
    summary: "A report by club day, exact up to this moment",
    ...READING,
    query: reportQuery,
    answer: report,
  },
  "GET /staff/reports/{report}/csv": {
    summary: "The same as a CSV file, with a row for each day, each subject, or each subject on each day",
    ...READING,
    query: reportQuery.extend({ rows: z.enum(["days", "subjects", "both"]).default("days"), lang }),
    mediaType: "text/csv",
  },
  "GET /staff/marketing-lists": {
    summary: "The topics that players can consent to",
    access: "staff",
    roles: ["marketing"],
    audit: "none",
    answer: listOf(z.object({ id: z.string(), name: localised, category: localised })),
  },
  "GET /staff/marketing-lists/{id}/csv": {
    summary: "The players who have consented to a topic, and are active and not excluded",
    access: "staff",
    roles: ["marketing"],
    audit: { action: "export", subject: "marketingList" },
    params: z.object({ id: z.string().regex(/^[A-Z0-9_]{1,40}$/) }),
    query: z.object({ lang }),
    mediaType: "text/csv",
    refusals: ["request.notFound"],
  },
} as const satisfies CallContracts;
