import type { Club } from "#server/platform/club.ts";
import { Faults } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table } from "#server/platform/csv/read-table.ts";
import { storeWhenRead } from "#server/platform/csv/store-when-read.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { canMail } from "../mail/index.ts";
import { memberColumns, memberOf } from "./member-columns.ts";
import { storeMembers } from "./store-members.ts";

/** Brings members over from an earlier system. They have no password until they set one by mail. */
export function importPlayers(
  club: Club,
  request: ImportRequest & { sendMail?: boolean | undefined },
): Promise<ImportSummary> {
  if (request.sendMail && !canMail(club)) throw new OperatorError("--send-mail needs SMTP_URL. Nothing was imported.");
  const table = new Table(memberColumns, request);
  const today = club.today();
  const batches = table.read((row, line) => ({ ...memberOf(row, today, club.settings.minimumAge), line }));

  return table.import(() =>
    storeWhenRead(club, request, batches, async (trx, members) => {
      const faults = new Faults();
      const counts = await storeMembers(club, trx, members, { faults, sendMail: request.sendMail ?? false });
      faults.throwIfAny();
      return counts;
    }),
  );
}
