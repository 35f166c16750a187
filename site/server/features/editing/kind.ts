import type { Club } from "#server/platform/club.ts";
import type { RecordSummary } from "#shared/contracts/records.ts";
import { type ClubDay, clubDay, placeInRange } from "#shared/rules/club-time.ts";
import { recordStatus } from "#shared/rules/record-kinds.ts";

/** A record, and what its line in a list says. */
export type Item<Record> = Omit<RecordSummary, "lacksSpanish"> & { record: Record };

/** Joins one kind of record to its feature's use cases. Records arrive valid, and edits take turns. */
export interface Kind<Record, Stored extends Item<Record> = Item<Record>> {
  /** From the database and never a cache, since edits are checked against it. */
  list(club: Club): Promise<Stored[]>;
  /** Returns its id. */
  add(club: Club, record: Record): Promise<number>;
  change(club: Club, stored: Stored, record: Record): Promise<unknown>;
  remove?(club: Club, stored: Stored): Promise<unknown>;
  /** Puts the record on show in a rehearsal of the club, and returns the address of its page. */
  rehearse?(stage: Club, stored: Stored, real: Club): Promise<string>;
}

type Standing = Pick<RecordSummary, "status" | "firstDay" | "lastDay">;

export const SHOWING_NOW = { state: "published", startsAt: null, endsAt: null } as const;

export function standingOf(club: Club, record: Parameters<typeof recordStatus>[0]): Standing {
  const dayOf = (moment: Date | string | null | undefined, earlierMs: number): ClubDay | null =>
    moment ? clubDay(new Date(new Date(moment).getTime() - earlierMs), club.settings.timeZone) : null;
  return {
    status: recordStatus(record, club.now()),
    firstDay: dayOf(record.startsAt, 0),
    lastDay: dayOf(record.endsAt, 1),
  };
}

/** The same, for a record that runs by club days. */
export function standingByDays(
  club: Club,
  state: "draft" | "published",
  firstDay: ClubDay | null,
  lastDay: ClubDay | null,
): Standing {
  const status = ({ before: "scheduled", within: "live", after: "ended" } as const)[
    placeInRange(club.today(), firstDay, lastDay)
  ];
  return { status: state === "draft" ? state : status, firstDay, lastDay };
}

export function instantsOf(row: { startsAt: Date | null; endsAt: Date | null }): {
  startsAt: string | null;
  endsAt: string | null;
} {
  return { startsAt: row.startsAt?.toISOString() ?? null, endsAt: row.endsAt?.toISOString() ?? null };
}

export const newestFirst = <Each extends { id: number }>(items: Each[]): Each[] =>
  items.sort((first, second) => second.id - first.id);
