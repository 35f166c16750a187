import { randomUUID } from "node:crypto";
import type { Hono } from "hono";
import { addKey } from "#server/features/keys/index.ts";
import { signInBrowser } from "#server/features/sign-ins/index.ts";
import { languageFor } from "#server/pages.ts";
import type { Club } from "#server/platform/club.ts";
import { Exchange, type HonoEnv } from "#server/platform/http/exchange.ts";
import { respond } from "#server/platform/http/respond.ts";
import { refuse } from "#server/platform/refusal.ts";
import { SAMPLE_PLAYERS, sampleEmail } from "../sample-club/players.ts";
import { promoCodeSection } from "./tour-earning.ts";
import { tourPage } from "./tour-page.ts";
import { printTourTickets } from "./tour-tickets.ts";

export const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy":
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
};

export function mountTour(app: Hono<HonoEnv>, club: Club): void {
  app.on("GET", ["/demo", "/demo/"], async (context) => {
    const exchange = new Exchange(context, club.config);
    const language = languageFor(exchange, new URL(context.req.url));
    const page = await tourPage(
      club.config,
      language,
      await printTourTickets(club),
      await promoCodeSection(club, language),
    );
    return respond(exchange, 200, PAGE_HEADERS, page.toString());
  });

  app.post("/demo/till", async (context) => {
    const exchange = new Exchange(context, club.config);
    if (exchange.foreignOrigin) refuse("auth.foreignOrigin");
    return respond(
      exchange,
      303,
      { location: `/till#${await addKey(club, `tour till ${randomUUID()}`, { tillOnly: true })}` },
      "",
    );
  });

  app.post("/demo/sign-in/:key", async (context) => {
    const exchange = new Exchange(context, club.config);
    if (exchange.foreignOrigin) refuse("auth.foreignOrigin");
    const { key } = SAMPLE_PLAYERS.find((each) => each.key === context.req.param("key")) ?? refuse("request.notFound");
    const player = await club.db
      .selectFrom("players")
      .select(["id", "language"])
      .where("email", "=", sampleEmail(key))
      .executeTakeFirst();
    if (!player) refuse("request.notFound");
    await signInBrowser(club, exchange, player.id, false);
    return respond(exchange, 303, { location: `/ticket-entry?lang=${player.language}` }, "");
  });
}
