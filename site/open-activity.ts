import type { AstroGlobal } from "astro";
import type { ShownActivity } from "#shared/contracts/activities.ts";
import type { ActivityType } from "#shared/rules/activity-types.ts";
import { signInPath } from "./routes.ts";

/** The activity that the address names, or else the redirect to answer with. Without a type, any kind will do. */
export async function openActivity(page: AstroGlobal, type?: ActivityType): Promise<ShownActivity | Response> {
  const { call, problemOf, session } = page.locals;
  const activity = await call("GET /activities/{id}", { params: { id: page.params.activityId ?? "" } }).catch(
    (error: unknown) => (problemOf(error).status === 404 ? null : Promise.reject(error)),
  );
  if (!activity || activity.type !== (type ?? activity.type)) {
    return page.redirect(`/redirect-back?next=/earn&notice=${type === "survey" ? type : "activity"}Unavailable`);
  }
  const isPersonal = activity.type === "profile" || activity.type === "emailSignUp";
  if (!session && (isPersonal || (!type && activity.type === "link")))
    return page.redirect(signInPath(page.url.pathname));
  // A photo's preview.
  if (activity.type === "photo") page.csp?.insertDirective("img-src 'self' data:");
  return activity as ShownActivity;
}
