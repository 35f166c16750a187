import type { Club } from "#server/platform/club.ts";
import { dayCell, integerCell } from "#server/platform/csv/cells.ts";
import { BadValue, ImportError, quoted } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table, type Values } from "#server/platform/csv/read-table.ts";
import { storeWhenRead } from "#server/platform/csv/store-when-read.ts";
import { addExclusions, exclusionEnds } from "../players/index.ts";
import { endOf, type LastDay, LIFETIME, lastDayCell, personColumns } from "./person-columns.ts";

const wholeYears = integerCell(1, 100);

export const exclusionColumns = {
  ...personColumns,
  until: {
    names: [
      "until",
      "excluded until",
      "end",
      "end date",
      "ends on",
      "last day",
      "exclusion end",
      "exclusion end date",
      "expiry",
      "expires",
      "expiration",
      "expiration date",
    ],
    read: lastDayCell,
  },
  start: {
    names: ["start", "start date", "effective date", "exclusion start", "exclusion date", "excluded on"],
    read: dayCell,
  },
  years: {
    names: ["years", "term", "period", "duration", "length"],
    read: (text: string) => (LIFETIME.test(text) ? "life" : wholeYears(text.replace(/[\s-]*(years?|yrs?)$/i, ""))),
  },
} as const;

function lastDayOf({ until, start, years }: Values<typeof exclusionColumns>): LastDay {
  if (until || !years || years === "life") return until ?? "life";
  if (!start) throw new BadValue("is empty, and a term in years runs from it.", "start");
  // A start on 29 February ends on 1 March.
  return new Date(new Date(start).setUTCFullYear(Number.parseInt(start, 10) + years)).toISOString().slice(0, 10);
}

/** Loads the state's list. It reaches the members who match, and holds back later registrations that do. */
export function importExclusions(club: Club, request: ImportRequest): Promise<ImportSummary> {
  const table = new Table(exclusionColumns, request);
  const batches = table.read((row, line) => {
    const { email = null, firstName = null, lastName = null, birthDate = null } = row;
    if (!email && !(firstName && lastName && birthDate))
      throw new BadValue("a row needs an email address, or a first name, last name and birth date.");
    // An exclusion cannot be shortened, so an end date under an unknown heading must not pass for "no end".
    if (row.until === undefined && row.years === undefined && table.skippedColumns.length > 0) {
      const cause = `the file has no such column, but has ${table.skippedColumns.map(quoted).join(", ")}. Rename the one that ends an exclusion, or add an empty "until" to exclude everyone for life.`;
      throw new ImportError([{ line, column: "until", cause }]);
    }
    return { email, firstName, lastName, birthDate, until: lastDayOf(row), line };
  });

  return table.import(() =>
    storeWhenRead(club, request, batches, async (trx, rows) => {
      const people = rows.map((row) => ({ ...row, endsAt: endOf(row.until, club.settings.timeZone) }));
      const before = await exclusionEnds(club, trx, people, "list");
      await addExclusions(club, trx, "list", people);
      const changes = people.map(({ endsAt }, place) => {
        if (endsAt <= (before[place] ?? club.now())) return "unchanged";
        return before[place] ? "updated" : "added";
      });
      const count = (change: string): number => changes.filter((each) => each === change).length;
      return { added: count("added"), updated: count("updated"), unchanged: count("unchanged") };
    }),
  );
}
