import { sql } from "kysely";
import type { z } from "zod";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { parseInput } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { refuseIfEdited } from "#server/platform/refuse-if-edited.ts";
import { databaseInteger } from "#shared/contracts/fields.ts";
import {
  type RewardCodes,
  type RewardDetails,
  type RewardDraft,
  rewardCodes,
  rewardDraft,
} from "#shared/contracts/reward-draft.ts";
import { storedReward, storedRewards } from "./catalogue.ts";

function checked<Schema extends z.ZodType>(body: Schema, value: unknown): z.output<Schema> {
  return parseInput({ summary: "", access: "anyone", body }, { body: value }).body as z.output<Schema>;
}

const invalid = (field: string, detail: string): never => refuse("request.invalid", { field, detail });

/** A drawing is open to everyone or by invitation, never both: a private offer of entries would let staff favour a friend. */
async function checkEntries(
  club: Club,
  promotionId: number,
  { state, playerIds }: RewardDetails,
  id?: number,
): Promise<void> {
  const promotion = await club.db
    .selectFrom("promotions")
    .select("kind")
    .where("id", "=", promotionId)
    .executeTakeFirst();
  if (!promotion) invalid("benefit.promotionId", "There is no such promotion.");
  if (state === "draft") return;
  const others = (await club.db.selectFrom("rewards").selectAll().execute())
    .filter((other) => other.id !== id)
    .map(({ details }) => details)
    .filter(
      (other) =>
        other.state === "published" && other.benefit.type === "DRAW" && other.benefit.promotionId === promotionId,
    );
  if (others.some((other) => !other.playerIds !== !playerIds) || (playerIds && promotion?.kind !== "points")) {
    invalid("playerIds", "A drawing that anyone can enter cannot also have entries for chosen players.");
  }
}

async function checkBenefit(club: Club, details: RewardDetails, id?: number): Promise<void> {
  const { benefit } = details;
  if (benefit.type === "DRAW") await checkEntries(club, benefit.promotionId, details, id);
  if (benefit.type !== "GAMEPLAY") return;
  const game = club.db.selectFrom("revealGames").select("id").where("id", "=", benefit.revealGameId);
  if (!(await game.executeTakeFirst())) invalid("benefit.revealGameId", "There is no such game.");
}

async function writeStock(trx: Trx, rewardId: number, remaining: number | null): Promise<void> {
  if (remaining === null) return void (await trx.deleteFrom("rewardStock").where("rewardId", "=", rewardId).execute());
  await trx
    .insertInto("rewardStock")
    .values({ rewardId, remaining: checked(databaseInteger, remaining) })
    .onConflict((conflict) => conflict.column("rewardId").doUpdateSet({ remaining }))
    .execute();
}

/** As part of a larger change. Call `storedRewards.changed` after the commit. */
export async function insertReward(trx: Trx, draft: RewardDraft): Promise<number> {
  const details = checked(rewardDraft, draft);
  return (await trx.insertInto("rewards").values({ details }).returning("id").executeTakeFirstOrThrow()).id;
}

/** Null stock has no limit. An EXTERNAL reward's stock is its codes, so it starts with none. */
export async function addReward(club: Club, draft: RewardDraft, stock: number | null = null): Promise<number> {
  const details = checked(rewardDraft, draft);
  await checkBenefit(club, details);
  const id = await club.transaction(async (trx) => {
    const added = await insertReward(trx, details);
    await writeStock(trx, added, details.benefit.type === "EXTERNAL" ? 0 : stock);
    return added;
  });
  await storedRewards.changed(club);
  return id;
}

/** Publishes, withdraws or rewords a reward. Its type stays, since past redemptions are read by it. */
export async function changeReward(club: Club, id: number, changes: Partial<RewardDraft>): Promise<void> {
  storedRewards.drop(club);
  const { id: _, ...before } = await storedReward(club, id);
  const details = checked(rewardDraft, { ...before, ...changes });
  if (details.benefit.type !== before.benefit.type) invalid("benefit.type", "A reward's type cannot change.");
  await checkBenefit(club, details, id);
  await club.db.updateTable("rewards").set({ details }).where("id", "=", id).execute();
  await storedRewards.changed(club);
}

/** A figure that was worked out before the latest redemptions would sell those items twice. Zero is always safe. */
export async function setRewardStock(
  club: Club,
  id: number,
  remaining: number | null,
  was?: { stock: number | null },
): Promise<void> {
  if ((await storedReward(club, id)).benefit.type === "EXTERNAL") invalid("stock", "Add codes to stock this reward.");
  await club.transaction(async (trx) => {
    const stored = await trx
      .selectFrom("rewardStock")
      .selectAll()
      .where("rewardId", "=", id)
      .forUpdate()
      .executeTakeFirst();
    if (remaining !== 0) refuseIfEdited(was, { stock: stored?.remaining ?? null });
    await writeStock(trx, id, remaining);
  });
}

/** Safe to repeat: a code that the reward has had before is skipped. Returns how many were new. */
export async function addRewardCodes(club: Club, id: number, given: RewardCodes): Promise<number> {
  if ((await storedReward(club, id)).benefit.type !== "EXTERNAL")
    invalid("codes", "Only an EXTERNAL reward has codes.");
  const codes = checked(rewardCodes, given);
  const hashes = codes.map(({ code }) => club.keyedHash("reward code", code));
  const sealed = codes.map((code) => club.seal(JSON.stringify(code)));
  const { rows } = await sql<{ count: number }>`
    with added as (
      insert into reward_codes select ${id}::integer, * from unnest(${hashes}::uuid[], ${sealed}::text[])
      on conflict do nothing returning 1)
    update reward_stock set remaining = remaining + count from (select count(*) from added) as added
    where reward_id = ${id} returning count`.execute(club.db);
  return rows[0]?.count ?? 0;
}
