import { defineLookup } from "#server/platform/database/lookup.ts";
import { bucketsFilled, type Collected } from "#shared/rules/collection.ts";
import { catalogue, publicSummaryOf } from "../../../games/index.ts";
import type { Kind } from "../../kind.ts";

export interface CollectedTicket {
  playerId: number;
  activityId: number;
  sourceKey: string;
  gameId: number;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    collectedTickets: CollectedTicket;
  }
}

export const findProgress = defineLookup<
  { playerId: number; activityId: number },
  { collected: Collected | null; isPaid: boolean }
>(
  { playerId: "bigint", activityId: "integer" },
  `select
    (select json_object_agg(game_id, count) from (
      select game_id, count(*) from collected_tickets
      where player_id = given.player_id and activity_id = given.activity_id group by game_id
    ) as counts) as collected,
    exists (
      select from activity_completions
      where player_id = given.player_id and activity_id = given.activity_id and reversed_at is null) as "isPaid"`,
);

/** Filled by ticket entries alone, so it has no deed. */
export const collection: Kind<"collection"> = {
  async show(club, { id, setup: { buckets, minBuckets } }, playerId) {
    const { games } = await catalogue.get(club);
    const progress = playerId ? await findProgress(club, { playerId, activityId: id }) : undefined;
    const collected = progress?.collected ?? {};
    return {
      minBuckets,
      filled: Math.min(bucketsFilled(buckets, collected), minBuckets),
      buckets: buckets.flatMap(({ gameId, tickets }) => {
        const game = games.get(gameId);
        return game ? { game: publicSummaryOf(game), tickets, entered: Math.min(collected[gameId] ?? 0, tickets) } : [];
      }),
    };
  },
};
