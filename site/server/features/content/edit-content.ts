import type { Insertable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db, Tables } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { validated } from "#server/platform/validated.ts";
import { type ContentInput, type ContentKind, contentDetails, publication } from "#shared/contracts/content-records.ts";
import { type ContentRecord, hasStarted, publishedContent } from "./live-content.ts";

/** A record as its editor last saw it. */
type Seen = Pick<ContentRecord, "id" | "revision">;

function rowOf(club: Club, { kind, details, ...rest }: ContentInput): Insertable<Tables["content"]> {
  const { state, position, startsAt, endsAt } = validated(publication, rest);
  const row = { kind, details: validated(contentDetails[kind], details), state, position };
  const [start, end] = [startsAt ? new Date(startsAt) : null, endsAt ? new Date(endsAt) : null];
  // A page's text replaces the one before it from the moment that it is published, and never from earlier.
  const startsNow = kind === "page" && state === "published" && (!start || start < club.now());
  return { ...row, startsAt: startsNow ? club.now() : start, endsAt: end };
}

async function lockForEditing(club: Club, trx: Db, { id, revision }: Seen): Promise<ContentRecord> {
  const stored = await trx.selectFrom("content").selectAll().where("id", "=", id).forUpdate().executeTakeFirst();
  if (stored?.revision !== revision) refuse("content.editedElsewhere");
  if ("version" in stored.details && stored.details.version && hasStarted(stored, club.now()))
    refuse("content.inForce");
  return stored;
}

async function write<Result>(club: Club, change: (trx: Db) => Promise<Result>): Promise<Result> {
  const result = await club.transaction(change).catch((error: unknown) => {
    if ((error as { constraint?: string }).constraint === "content_version") refuse("content.versionTaken");
    throw error;
  });
  await publishedContent.changed(club);
  return result;
}

export function addContent(club: Club, input: ContentInput): Promise<ContentRecord> {
  return write(club, (trx) =>
    trx.insertInto("content").values(rowOf(club, input)).returningAll().executeTakeFirstOrThrow(),
  );
}

/** Replaces the whole record. */
export function changeContent(club: Club, seen: Seen, input: ContentInput): Promise<ContentRecord> {
  return write(club, async (trx) => {
    const [stored, row] = [await lockForEditing(club, trx, seen), rowOf(club, input)];
    // Correcting an old text must not bring it back in place of a newer one.
    const isSamePage = row.kind === "page" && Object(row.details).name === Object(stored.details).name;
    const keepsStart =
      isSamePage && [stored, { ...stored, ...row } as ContentRecord].every((text) => hasStarted(text, club.now()));
    return trx
      .updateTable("content")
      .set({ ...row, ...(keepsStart && { startsAt: stored.startsAt }), revision: seen.revision + 1 })
      .where("id", "=", seen.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

export function removeContent(club: Club, seen: Seen): Promise<void> {
  return write(club, async (trx) => {
    await lockForEditing(club, trx, seen);
    await trx.deleteFrom("content").where("id", "=", seen.id).execute();
  });
}

/** For staff: drafts, and what is scheduled or over, as well as what is showing. */
export function listContent(club: Club, kind: ContentKind): Promise<ContentRecord[]> {
  return club.db.selectFrom("content").selectAll().where("kind", "=", kind).orderBy("position").orderBy("id").execute();
}
