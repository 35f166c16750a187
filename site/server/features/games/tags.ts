import { type Generated, sql } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { TagRecord, TagTypeRecord } from "#shared/contracts/game-records.ts";
import type { Localised } from "#shared/i18n/language.ts";
import { catalogue } from "./catalogue.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    tags: TagRecord & { id: Generated<number> };
    tagTypes: TagTypeRecord & { id: Generated<number> };
  }
}

/** The headings under which the catalogue offers tags, each with its tags' English names. */
export const tagTypes = defineCache("tag types", (club) =>
  club.db
    .selectFrom("tagTypes")
    .select(["name", sql<string[]>`array(select name ->> 'en' from tags where type_id = tag_types.id)`.as("tags")])
    .orderBy("position")
    .orderBy("id")
    .execute(),
);

async function write<Result>(club: Club, change: (trx: Trx) => Promise<Result>): Promise<Result> {
  const result = await club.transaction(change).catch((error: { constraint?: string }) => {
    if (error.constraint === "tag_name")
      refuse("request.invalid", { field: "name", detail: "Another tag has this name" });
    if (error.constraint?.includes("type_id"))
      refuse("request.invalid", { field: "typeId", detail: "No longer exists" });
    throw error;
  });
  await Promise.all([catalogue.changed(club), tagTypes.changed(club)]);
  return result;
}

/** In every game that has the tag. Null takes it away. */
async function replaceInGames(trx: Trx, id: number, name: Localised | null): Promise<void> {
  const { name: before } = await trx.selectFrom("tags").select("name").where("id", "=", id).executeTakeFirstOrThrow();
  await sql`
    update games set tags = (
      select coalesce(jsonb_agg(case when tag ->> 'en' = ${before.en} then ${name}::jsonb else tag end order by place)
        filter (where tag ->> 'en' <> ${before.en} or ${name !== null}), '[]')
      from jsonb_array_elements(tags) with ordinality as held (tag, place))
    where tags @> ${JSON.stringify([{ en: before.en }])}::jsonb`.execute(trx);
}

export function addTag(club: Club, tag: TagRecord): Promise<number> {
  return write(
    club,
    async (trx) => (await trx.insertInto("tags").values(tag).returning("id").executeTakeFirstOrThrow()).id,
  );
}

/** Null removes it. */
export function changeTag(club: Club, id: number, tag: TagRecord | null): Promise<void> {
  return write(club, async (trx) => {
    await replaceInGames(trx, id, tag?.name ?? null);
    if (tag) await trx.updateTable("tags").set(tag).where("id", "=", id).execute();
    else await trx.deleteFrom("tags").where("id", "=", id).execute();
  });
}

export function addTagType(club: Club, type: TagTypeRecord): Promise<number> {
  return write(
    club,
    async (trx) => (await trx.insertInto("tagTypes").values(type).returning("id").executeTakeFirstOrThrow()).id,
  );
}

/** Null removes it, and leaves its tags with no type. */
export function changeTagType(club: Club, id: number, type: TagTypeRecord | null): Promise<void> {
  return write(club, async (trx) => {
    if (type) await trx.updateTable("tagTypes").set(type).where("id", "=", id).execute();
    else await trx.deleteFrom("tagTypes").where("id", "=", id).execute();
  });
}
