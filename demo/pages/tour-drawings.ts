import type { Hono } from "hono";
import { signInBrowser } from "#server/features/sign-ins/index.ts";
import type { Club } from "#server/platform/club.ts";
import { Exchange, type HonoEnv } from "#server/platform/http/exchange.ts";
import { respond } from "#server/platform/http/respond.ts";
import { refuse } from "#server/platform/refusal.ts";

/** Who has won differs from demo to demo, so the tour's links look it up. */
export function mountTourDrawings(app: Hono<HonoEnv>, club: Club): void {
  const awards = club.db.selectFrom("awards").innerJoin("players", "players.id", "playerId");
  const latest = awards
    .select(["awards.id", "drawingId", "playerId"])
    .orderBy("awardedAt", "desc")
    .orderBy("place")
    .limit(1);

  app.get("/demo/latest-drawing", async (context) => {
    const award = await latest.executeTakeFirst();
    const location = award ? `/drawings/${award.drawingId}` : "/winners";
    return respond(new Exchange(context, club.config), 302, { location }, "");
  });

  app.post("/demo/winner", async (context) => {
    const exchange = new Exchange(context, club.config);
    if (exchange.foreignOrigin) refuse("auth.foreignOrigin");
    const award = await latest
      .where("awards.status", "=", "unclaimed")
      .where("players.status", "=", "active")
      .executeTakeFirst();
    if (award) await signInBrowser(club, exchange, award.playerId, false);
    return respond(exchange, 303, { location: award ? `/prizes/${award.id}` : "/winners" }, "");
  });
}
