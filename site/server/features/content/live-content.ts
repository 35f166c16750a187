import type { Generated, Selectable } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import type { ContentDetails, ContentKind } from "#shared/contracts/content-records.ts";
import type { MediaPageName } from "#shared/rules/media-pages.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    content: {
      id: Generated<number>;
      kind: ContentKind;
      details: ContentDetails<ContentKind>;
      state: "draft" | "published";
      startsAt: Date | null;
      endsAt: Date | null;
      position: number;
      /** Rises with every edit, so that two editors cannot overwrite each other. */
      revision: Generated<number>;
    };
  }
}

export type ContentRecord = Selectable<Tables["content"]>;
type Live<Kind extends ContentKind> = ContentDetails<Kind> & Pick<ContentRecord, "id" | "startsAt" | "endsAt">;

/** What is showing and what is scheduled, so that a start or an end needs no job. */
export const publishedContent = defineCache("content", (club) =>
  club.db
    .selectFrom("content")
    .selectAll()
    .where("state", "=", "published")
    .where((row) => row.or([row("endsAt", "is", null), row("endsAt", ">", club.now())]))
    .orderBy("position")
    .orderBy("id")
    .execute(),
);

export function hasStarted({ state, startsAt }: ContentRecord, now: Date): boolean {
  return state === "published" && (!startsAt || startsAt <= now);
}

/** The content of one kind that players see now, in staff's order. */
export async function liveContent<Kind extends ContentKind>(club: Club, kind: Kind): Promise<Live<Kind>[]> {
  const now = club.now();
  return (await publishedContent.get(club))
    .filter((record) => record.kind === kind && hasStarted(record, now) && (!record.endsAt || now < record.endsAt))
    .map(({ id, startsAt, endsAt, details }) => ({ ...(details as ContentDetails<Kind>), id, startsAt, endsAt }));
}

/** Of a page's texts, the one that started last. */
export async function pageInForce(club: Club, name: MediaPageName): Promise<Live<"page"> | undefined> {
  return (await liveContent(club, "page"))
    .filter((page) => page.name === name)
    .sort((first, second) => Number(first.startsAt) - Number(second.startsAt) || first.id - second.id)
    .at(-1);
}
