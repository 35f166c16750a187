import type { Club } from "#server/platform/club.ts";
import { Refusal } from "#server/platform/refusal.ts";
import { RECORD_KINDS, type RecordKind } from "#shared/rules/record-kinds.ts";
import { recordAudit } from "../staff/index.ts";
import { editInTurn } from "./edit-in-turn.ts";
import type { Item } from "./kind.ts";
import { kinds } from "./kinds/index.ts";

interface Embargo {
  kind: RecordKind;
  recordId: number;
  dueAt: Date;
  staffId: number;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    embargoes: Embargo;
  }
}

/** A kind's records, where a draft that waits to be published says so. */
export async function listRecords(club: Club, kind: RecordKind): Promise<Item<unknown>[]> {
  const items = await kinds[kind].list(club);
  if (!RECORD_KINDS[kind].isAnnouncedEarly) return items;
  const embargoes = await club.db.selectFrom("embargoes").selectAll().where("kind", "=", kind).execute();
  const dueAtOf = new Map(embargoes.map(({ recordId, dueAt }) => [recordId, dueAt.toISOString()]));
  return items.map((item) =>
    item.status === "draft" && dueAtOf.has(item.id)
      ? { ...item, status: "scheduled", publishAt: dueAtOf.get(item.id) }
      : item,
  );
}

export async function dropEmbargo(club: Club, kind: RecordKind, recordId: number): Promise<void> {
  await club.db
    .deleteFrom("embargoes")
    .where((row) => row.and({ kind, recordId }))
    .execute();
}

export async function setEmbargo(club: Club, embargo: Embargo): Promise<void> {
  await club.db
    .insertInto("embargoes")
    .values(embargo)
    .onConflict((conflict) => conflict.columns(["kind", "recordId"]).doUpdateSet(embargo))
    .execute();
}

/** A draft that is refused stays a draft, and the audit log says why, under the name of whoever set the time. */
async function publish(club: Club, { kind, recordId, staffId }: Embargo): Promise<void> {
  const draft = (await kinds[kind].list(club)).find(({ id, status }) => id === recordId && status === "draft");
  if (draft) {
    const outcome = await kinds[kind].change(club, draft, { ...Object(draft.record), state: "published" }).then(
      () => "done",
      (error: unknown) => (error instanceof Refusal ? error.key : Promise.reject(error)),
    );
    const { role } = await club.db
      .selectFrom("staff")
      .select("role")
      .where("id", "=", staffId)
      .executeTakeFirstOrThrow();
    const entry = {
      call: "sweep",
      action: "publish",
      subject: RECORD_KINDS[kind].subject,
      subjectId: `${recordId}`,
    } as const;
    await recordAudit(club, club.db, { ...entry, staffId, role, outcome });
  }
  await dropEmbargo(club, kind, recordId);
}

export async function publishDueDrafts(club: Club): Promise<void> {
  const due = club.db.selectFrom("embargoes").selectAll().where("dueAt", "<=", club.now()).orderBy("dueAt");
  if (!(await due.executeTakeFirst())) return;
  await editInTurn(club, async () => {
    for (const embargo of await due.execute()) await publish(club, embargo);
  });
}
