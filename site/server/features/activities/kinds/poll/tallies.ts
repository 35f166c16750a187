import { sql } from "kysely";
import type { Db } from "#server/platform/database/tables.ts";
import type { Votes } from "#shared/contracts/activities.ts";
import type { Answers } from "#shared/rules/questions.ts";

/** An option's count is spread over this many rows, so that voters seldom wait for each other. */
const SHARDS = 32;

export async function moveVotes(
  db: Db,
  playerId: number,
  activityId: number,
  from: Answers,
  to: Answers,
): Promise<void> {
  const rows = (answers: Answers, votes: number): object[] =>
    Object.entries(answers).map(([question, [option]]) => ({ question, option, votes }));
  await sql`
    insert into poll_tallies
    select ${activityId}, question, option, ${playerId % SHARDS}, sum(votes)
    from json_to_recordset(${JSON.stringify([...rows(from, -1), ...rows(to, 1)])})
      as given (question text, option text, votes integer)
    group by question, option order by question, option
    on conflict (activity_id, question_id, option_id, shard)
    do update set votes = poll_tallies.votes + excluded.votes`.execute(db);
}

export async function readVotes(db: Db, activityId: number): Promise<Votes> {
  const { rows } = await sql<{ votes: Votes | null }>`
    select json_object_agg(question_id, options) as votes from (
      select question_id, json_object_agg(option_id, votes) as options from (
        select question_id, option_id, sum(votes) as votes from poll_tallies where activity_id = ${activityId} group by 1, 2
      ) as tallies group by 1
    ) as questions`.execute(db);
  return rows[0]?.votes ?? {};
}
