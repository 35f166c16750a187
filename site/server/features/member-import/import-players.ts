import type { Club } from "#server/platform/club.ts";
import { Faults, ImportError, quoted } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table, type Values } from "#server/platform/csv/read-table.ts";
import { storeWhenRead } from "#server/platform/csv/store-when-read.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { canMail } from "../mail/index.ts";
import { memberColumns, memberOf } from "./member-columns.ts";
import { storeMembers } from "./store-members.ts";

/** An exclusion or suspension under a heading that we do not know must be neither dropped nor taken to be for life. */
function refuseUnreadStanding(row: Values<typeof memberColumns>, skippedColumns: string[], line: number): void {
  const standings = [
    { column: "excluded until", isRead: row.excludedUntil !== undefined, word: /exclu/i },
    { column: "suspended", isRead: row.suspended !== undefined || row.status !== undefined, word: /suspen/i },
  ];
  for (const { column, isRead, word } of standings) {
    const heading = !isRead && skippedColumns.find((each) => word.test(each));
    if (!heading) continue;
    const cause = `the file has no such column, but has ${quoted(heading)}. Rename that one, or remove it.`;
    throw new ImportError([{ line, column, cause }]);
  }
}

/** Brings members over from an earlier system. They have no password until they set one by mail. */
export function importPlayers(
  club: Club,
  request: ImportRequest & { sendMail?: boolean | undefined },
): Promise<ImportSummary> {
  if (request.sendMail && !canMail(club)) throw new OperatorError("--send-mail needs SMTP_URL. Nothing was imported.");
  const table = new Table(memberColumns, request);
  const today = club.today();
  const batches = table.read((row, line) => {
    refuseUnreadStanding(row, table.skippedColumns, line);
    return { ...memberOf(row, today, club.settings.minimumAge), line };
  });

  return table.import(() =>
    storeWhenRead(club, request, batches, async (trx, members) => {
      const faults = new Faults();
      const counts = await storeMembers(club, trx, members, { faults, sendMail: request.sendMail ?? false });
      faults.throwIfAny();
      return counts;
    }),
  );
}
