import { discardFailedJob, retryFailedJob, strugglingQueues } from "#server/platform/failed-jobs.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { queuePage } from "./queue-page.ts";
import { countWaiting } from "./waiting.ts";

export const jobQueue = {
  "GET /staff/failed-jobs"({ club: { db }, query }) {
    // What a job carries may hold a link that signs someone in, so only the mail log describes it.
    const failed = db
      .selectFrom("failedJobs")
      .leftJoin("mailLog", "mailLog.id", "failedJobs.id")
      .select(["failedJobs.id", "queue", "message", "failedAt", "playerId", "subject"])
      .orderBy("failedJobs.dueAt", "desc")
      .orderBy("failedJobs.id");
    return queuePage(failed, query, countWaiting(db, "jobs", query));
  },
  async "GET /staff/struggling-queues"({ club }) {
    const items = await strugglingQueues(club.db);
    return { items, total: items.length };
  },
  "POST /staff/failed-jobs/{id}/retry": ({ club, params }) => retryFailedJob(club, params.id),
  "DELETE /staff/failed-jobs/{id}": ({ club, params }) => discardFailedJob(club, params.id),
} satisfies Routes;
