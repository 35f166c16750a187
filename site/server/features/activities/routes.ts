import type { Caller } from "#server/platform/http/caller.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ActivitySummary } from "#shared/contracts/activities.ts";
import { isOfType, isOpen, openActivity, publishedActivities } from "./activities.ts";
import { complete, inPlayersTurn } from "./complete.ts";
import { summarise } from "./describe.ts";
import { listCompletions } from "./history.ts";
import { kindOf } from "./kinds/index.ts";
import { photoDeed } from "./kinds/photo/photo.ts";
import { redeemCode } from "./kinds/promo-code/redeem-code.ts";

const playerIdOf = (caller: Caller | null): number | null => (caller?.kind === "player" ? caller.playerId : null);
const usedUp = ({ cap }: ActivitySummary): number => Number(cap?.limitReached ?? false);

export const activityRoutes = {
  async "GET /activities"({ club, caller, query }) {
    const now = club.now();
    const listed = (await publishedActivities.get(club)).all.filter(
      (activity) => activity.details.listed && isOpen(activity, now) && activity.type === (query.type ?? activity.type),
    );
    const summaries = await summarise(club, listed, playerIdOf(caller));
    return pageOf(
      summaries.sort((first, second) => usedUp(first) - usedUp(second)),
      query,
    );
  },
  async "GET /activities/{id}"({ club, caller, params }) {
    const activity = await openActivity(club, params.id);
    const [[summary], task] = await Promise.all([
      summarise(club, [activity], playerIdOf(caller)),
      kindOf(activity).show(club, activity, playerIdOf(caller)),
    ]);
    const { description, videoUrl, captionsUrl } = activity.details;
    return { ...(summary as ActivitySummary), description, videoUrl, captionsUrl, task };
  },
  "POST /activities/{id}/completions": ({ club, caller, params, body, idempotency }) =>
    inPlayersTurn(club, caller, idempotency, async () => {
      const activity = await openActivity(club, params.id);
      const deed = (await kindOf(activity).deed?.(club, activity, body.answers)) ?? refuse("activity.invalidAccess");
      return (turn) => complete(turn, activity, body.acceptsTerms, deed);
    }),
  "POST /activities/{id}/photos": ({ club, caller, params, query, file, idempotency }) =>
    inPlayersTurn(club, caller, idempotency, async () => {
      const activity = await openActivity(club, params.id);
      if (!isOfType(activity, "photo")) refuse("activity.invalidAccess");
      const deed = await photoDeed(activity, caller.playerId, file, query.title);
      return (turn) => complete(turn, activity, query.acceptsTerms, deed);
    }),
  "POST /code-redemptions": ({ club, caller, body, idempotency }) =>
    inPlayersTurn(club, caller, idempotency, async () => (turn) => redeemCode(turn, body)),
  "GET /me/activity-completions": ({ club, caller, query }) => listCompletions(club, caller.playerId, query),
} satisfies Routes;
