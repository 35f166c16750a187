import type { Routes } from "#server/platform/http/handler.ts";
import { QUEUE_CALLS, type QueueName } from "#shared/contracts/desk-queues.ts";
import { calls } from "#shared/contracts/index.ts";
import { roleOpens } from "#shared/rules/staff-roles.ts";
import { accountQueues } from "./accounts.ts";
import { claimQueue } from "./claims.ts";
import { documentQueue } from "./documents.ts";
import { feedbackQueue } from "./feedback.ts";
import { jobQueue } from "./jobs.ts";
import { paymentQueue } from "./payments.ts";
import { photoQueue } from "./photos.ts";
import { shipmentQueue } from "./shipments.ts";
import { summariseQueues } from "./waiting.ts";

export const queueRoutes = {
  async "GET /staff/queues"({ club, caller }) {
    const queues = (Object.keys(QUEUE_CALLS) as QueueName[]).filter((queue) =>
      roleOpens(caller.role, calls[QUEUE_CALLS[queue]].roles),
    );
    return { items: await summariseQueues(club.db, queues), total: queues.length };
  },
  ...feedbackQueue,
  ...documentQueue,
  ...accountQueues,
  ...photoQueue,
  ...shipmentQueue,
  ...claimQueue,
  ...paymentQueue,
  ...jobQueue,
} satisfies Routes;
