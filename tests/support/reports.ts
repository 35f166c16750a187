import { expect } from "vitest";
import { REPORTS } from "#shared/rules/reports.ts";
import { recount } from "./recount.ts";

const counted = (names) => names.filter((name) => !name.endsWith("Percent"));

/** Every report, by day and by subject, equals a recount, and the points outstanding are those in the wallets. */
export async function expectExactReports(demo, query) {
  const [auditor, expected] = [await demo.staff("auditor"), await recount(demo)];
  for (const [report, { ofDay, ofSubject }] of Object.entries(REPORTS)) {
    const { body } = await demo.api(`GET /staff/reports/${report}?${query}`, auditor);
    const names = { ofDay: counted(ofDay), ofSubject: counted(ofSubject) };
    const { subjects, ...others } = expected(report, names, body.from, body.to);
    expect(body, report).toMatchObject(others);
    expect(body.subjects.map(({ subject }) => subject).sort(), report).toEqual(Object.keys(subjects).sort());
    for (const row of body.subjects) expect(row, report).toMatchObject(subjects[row.subject]);
  }
  const [wallets] = await demo.rows(`
    select sum(points + pending_points - owed_points)::bigint as outstanding,
      sum(pending_points)::bigint as pending, sum(owed_points)::bigint as owed from wallets`);
  expect((await demo.api("GET /staff/reports/points", auditor)).body.totals).toMatchObject(wallets);
}
