import { sql } from "kysely";
import type { z } from "zod";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { parseInput } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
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

async function checkBenefit(club: Club, { benefit }: RewardDetails): Promise<void> {
  const exists = (table: "promotions" | "revealGames", id: number): Promise<unknown> =>
    club.db.selectFrom(table).select("id").where("id", "=", id).executeTakeFirst();
  if (benefit.type === "DRAW" && !(await exists("promotions", benefit.promotionId))) {
    invalid("benefit.promotionId", "There is no such promotion.");
  }
  if (benefit.type === "GAMEPLAY" && !(await exists("revealGames", benefit.revealGameId))) {
    invalid("benefit.revealGameId", "There is no such game.");
  }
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
  await checkBenefit(club, details);
  await club.db.updateTable("rewards").set({ details }).where("id", "=", id).execute();
  await storedRewards.changed(club);
}

export async function setRewardStock(club: Club, id: number, remaining: number | null): Promise<void> {
  if ((await storedReward(club, id)).benefit.type === "EXTERNAL") invalid("stock", "Add codes to stock this reward.");
  await club.transaction((trx) => writeStock(trx, id, remaining));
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
