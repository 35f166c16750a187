import type { Hono } from "hono";
import type { Club } from "#server/platform/club.ts";
import { Exchange, type HonoEnv } from "#server/platform/http/exchange.ts";
import { respond } from "#server/platform/http/respond.ts";
import { refuse } from "#server/platform/refusal.ts";
import { isSameSecret } from "#server/platform/secrets.ts";
import { setMailTopics } from "./preferences.ts";

function tokenFor(club: Club, playerId: number): string {
  return `${playerId}-${club.keyedHash("unsubscribe", String(playerId))}`;
}

/** It never expires, and all that it can do is stop marketing. */
export function unsubscribePath(club: Club, playerId: number): string {
  return `/unsubscribe/${tokenFor(club, playerId)}`;
}

/** RFC 8058: the address alone is the authority, so there is no origin check, and a mail program is never redirected. */
export function mountUnsubscribe(app: Hono<HonoEnv>, club: Club): void {
  app.post("/unsubscribe/:token", async (context) => {
    const exchange = new Exchange(context, club.config);
    const token = context.req.param("token");
    const playerId = Number.parseInt(token, 10);
    const isGenuine = isSameSecret(token, tokenFor(club, playerId));
    if (isGenuine) await club.transaction((trx) => setMailTopics(club, trx, [playerId], [], "unsubscribe"));

    if (context.req.query("from") === "page") {
      return respond(exchange, 303, { location: `/unsubscribe?success=${isGenuine}` }, "");
    }
    return isGenuine ? respond(exchange, 200, {}, "") : refuse("request.notFound");
  });
}
