import type { Db } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Question } from "#shared/contracts/activity-records.ts";
import { type Answers, checkAnswers } from "#shared/rules/questions.ts";
import type { Turn } from "./complete.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    activityAnswers: { playerId: number; activityId: number; answers: Answers; answeredAt: Date };
  }
}

export function validAnswers(questions: Question[], given: Answers): Answers {
  const checked = checkAnswers(questions, given);
  return "answers" in checked
    ? checked.answers
    : refuse("activity.unanswered", { field: `answers.${checked.faultAt}` });
}

export async function readAnswers(db: Db, playerId: number | null, activityId: number): Promise<Answers | null> {
  if (!playerId) return null;
  const stored = await db
    .selectFrom("activityAnswers")
    .select("answers")
    .where("playerId", "=", playerId)
    .where("activityId", "=", activityId)
    .executeTakeFirst();
  return stored?.answers ?? null;
}

/** A player has one set of answers to an activity: the latest. */
export async function storeAnswers({ trx, wallet, now }: Turn, activityId: number, answers: Answers): Promise<void> {
  await trx
    .insertInto("activityAnswers")
    .values({ playerId: wallet.playerId, activityId, answers, answeredAt: now })
    .onConflict((conflict) => conflict.columns(["playerId", "activityId"]).doUpdateSet({ answers, answeredAt: now }))
    .execute();
}
