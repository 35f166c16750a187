import { defineStep } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { bucketsFilled } from "#shared/rules/collection.ts";
import { activityBonuses } from "../../../games/index.ts";
import { reverseEarning, type Wallet } from "../../../ledger/index.ts";
import type { Collecting, TicketHooks } from "../../../tickets/index.ts";
import { type Activity, isOpen, publishedActivities } from "../../activities.ts";
import { award, completionSourceKey } from "../../award.ts";
import { type CollectedTicket, findProgress } from "./collection.ts";

// A ticket that its bucket does not need is kept too: it stands in if another is cancelled.
const addTicket = defineStep<CollectedTicket>(
  "record",
  { playerId: "bigint", activityId: "integer", sourceKey: "text", gameId: "integer" },
  "insert into collected_tickets select player_id, activity_id, source_key, game_id from given",
);

async function takeBackIfShort(trx: Trx, wallet: Wallet, activityId: number, now: Date): Promise<Wallet> {
  const { playerId } = wallet;
  const activity = await trx
    .selectFrom("activities")
    .selectAll()
    .where("id", "=", activityId)
    .executeTakeFirstOrThrow();
  const { buckets, minBuckets } = (activity as Activity<"collection">).setup;
  const counts = await trx
    .selectFrom("collectedTickets")
    .select(({ fn }) => ["gameId", fn.countAll<number>().as("count")])
    .where((row) => row.and({ playerId, activityId }))
    .groupBy("gameId")
    .execute();
  const collected = Object.fromEntries(counts.map(({ gameId, count }) => [gameId, count]));
  if (bucketsFilled(buckets, collected) >= minBuckets) return wallet;

  const undone = await trx
    .updateTable("activityCompletions")
    .set({ reversedAt: now })
    .where((row) => row.and({ playerId, activityId }))
    .where("reversedAt", "is", null)
    .returning(["id", "points"])
    .executeTakeFirst();
  return undone?.points ? reverseEarning(trx, wallet, completionSourceKey(undone.id), now) : wallet;
}

export const collectionHooks: TicketHooks = {
  async entered(club, wallet, { gameId, sourceKey, now }) {
    const { playerId } = wallet;
    const collecting: Collecting = { collections: [], steps: [], wallet };

    for (const activity of (await publishedActivities.get(club)).collections) {
      const { id: activityId, details, setup } = activity;
      if (!setup.buckets.some((bucket) => bucket.gameId === gameId) || !isOpen(activity, now)) continue;
      // Whatever changes progress also posts to the wallet, whose version guards the entry's write.
      const progress = await findProgress(club, { playerId, activityId });
      collecting.steps.push(addTicket({ playerId, activityId, sourceKey, gameId }));
      if (progress?.isPaid) continue;

      const { buckets, minBuckets } = setup;
      const filled = bucketsFilled(buckets, {
        ...progress?.collected,
        [gameId]: (progress?.collected?.[gameId] ?? 0) + 1,
      });
      let points = null;
      if (filled >= minBuckets) {
        const bonus = (await activityBonuses(club))(activityId, now);
        const paid = award(club, collecting.wallet, activity, { bonus, now });
        collecting.steps.push(...paid.steps);
        collecting.wallet = paid.wallet;
        points = paid.points;
      }
      collecting.collections.push({ activityId, title: details.title, filled, minBuckets, points });
    }
    return collecting;
  },

  async cancelled(trx, before, sourceKey, now) {
    const removed = await trx
      .deleteFrom("collectedTickets")
      .where((row) => row.and({ playerId: before.playerId, sourceKey }))
      .returning("activityId")
      .execute();
    let wallet = before;
    for (const { activityId } of removed) wallet = await takeBackIfShort(trx, wallet, activityId, now);
    return wallet;
  },
};
