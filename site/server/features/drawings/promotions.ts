import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { z } from "zod";
import type { Club } from "#server/platform/club.ts";
import { untilUncontended } from "#server/platform/contention.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { type NewPromotion, type PromotionRecord, promotionRecord } from "#shared/contracts/promotion-records.ts";
import { clubInstant } from "#shared/rules/club-time.ts";
import { periodFrom } from "#shared/rules/promotion-schedule.ts";
import { drawingsChanged } from "./open-drawings.ts";
import { scheduleDrawings } from "./schedule.ts";

const isEntered = sql<boolean>`exists (select from drawing_entries where drawing_id = drawings.id)`;

function parse(described: NewPromotion): PromotionRecord {
  const { data, error } = promotionRecord.safeParse(described);
  const issue = error?.issues[0];
  return data ?? refuse("request.invalid", { field: z.core.toDotPath(issue?.path ?? []), detail: issue?.message });
}

/** What a player relies on in entering. Games may be added later, but not taken away. */
function termsOf({ kind, multiplier, constant, prizes, progressive, schedule, rules }: PromotionRecord): object {
  return { kind, multiplier, constant, prizes, progressive, schedule, rules };
}

async function publish(club: Club, trx: Trx, id: number, version: number, record: PromotionRecord): Promise<void> {
  if (!periodFrom(club.today(), record.schedule, record.endsOn)) {
    refuse("request.invalid", { field: "endsOn", detail: "Has passed" });
  }
  const terms = { ...termsOf(record), gameIds: record.gameIds };
  await trx
    .insertInto("promotionVersions")
    .values({ promotionId: id, version, terms, publishedAt: club.now() })
    .execute();
}

/** A mistyped id would leave a game's tickets earning no entries, with nothing to show it. */
async function refuseUnknownGames(trx: Trx, gameIds: number[]): Promise<void> {
  const known = new Set((await trx.selectFrom("games").select("id").execute()).map(({ id }) => id));
  const unknown = gameIds.find((id) => !known.has(id));
  if (unknown !== undefined) refuse("request.invalid", { field: "gameIds", detail: `No game has the id ${unknown}` });
}

/** With its first drawings, as part of a larger change. Call `drawingsChanged` after the commit. */
export async function insertPromotion(club: Club, trx: Trx, described: NewPromotion): Promise<number> {
  const record = parse(described);
  const { id } = await trx
    .insertInto("promotions")
    .values({ ...record, prizes: JSON.stringify(record.prizes), rulesVersion: Number(record.state === "published") })
    .returning("id")
    .executeTakeFirstOrThrow();
  if (record.state === "published") await publish(club, trx, id, 1, record);
  await scheduleDrawings(club, trx, club.now(), id);
  return id;
}

/** From here on, its drawings open, close and are drawn by themselves. */
export async function addPromotion(club: Club, described: NewPromotion): Promise<number> {
  const id = await club.transaction(async (trx) => {
    await refuseUnknownGames(trx, parse(described).gameIds);
    return insertPromotion(club, trx, described);
  });
  await drawingsChanged(club);
  return id;
}

async function change(club: Club, trx: Trx, id: number, changes: Partial<NewPromotion>): Promise<void> {
  const stored = await trx.selectFrom("promotions").selectAll().where("id", "=", id).forUpdate().executeTakeFirst();
  const { id: _id, rulesVersion, ...before } = stored ?? refuse("promotion.unavailable");
  const record = parse({ ...before, ...changes });
  await refuseUnknownGames(
    trx,
    record.gameIds.filter((gameId) => !before.gameIds.includes(gameId)),
  );
  const drawings = trx.selectFrom("drawings").select("id").where("promotionId", "=", id);
  const unclosed = trx.deleteFrom("drawings").where("promotionId", "=", id).where("closedAt", "is", null);
  const hasNewTerms =
    before.state !== record.state ||
    !isDeepStrictEqual(termsOf(before), termsOf(record)) ||
    before.gameIds.some((gameId) => !record.gameIds.includes(gameId)) ||
    (record.schedule.repeats === "never" && record.endsOn !== before.endsOn);
  const isNewVersion = hasNewTerms && record.state === "published";

  if (hasNewTerms) {
    if (await drawings.where(isEntered).executeTakeFirst()) refuse("promotion.frozen");
    // With new drawings, an entry that was worked out under the old terms fails, and is worked out again.
    await unclosed.execute();
    if (isNewVersion) await publish(club, trx, id, rulesVersion + 1, record);
  } else if (record.endsOn) {
    await unclosed
      .where("opensAt", ">", clubInstant(record.endsOn, "23:59", club.settings.timeZone))
      .where(({ not }) => not(isEntered))
      .execute();
  }
  await trx
    .updateTable("promotions")
    .set({ ...record, prizes: JSON.stringify(record.prizes), rulesVersion: rulesVersion + Number(isNewVersion) })
    .where("id", "=", id)
    .execute();
  await scheduleDrawings(club, trx, club.now(), id);
}

/** New terms make a new version of the rules, and, like going back to a draft, are refused once anyone has entered. */
export async function changePromotion(club: Club, id: number, changes: Partial<NewPromotion>): Promise<void> {
  await untilUncontended(() => club.transaction((trx) => change(club, trx, id, changes)));
  await drawingsChanged(club);
}
