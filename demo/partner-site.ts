import { Hono, type MiddlewareHandler } from "hono";
import type { Club } from "#server/platform/club.ts";
import { Exchange, type HonoEnv } from "#server/platform/http/exchange.ts";
import { listen } from "#server/platform/http/listen.ts";
import type { Stop } from "#server/platform/repeat.ts";
import { languageOf } from "#shared/i18n/language.ts";
import { mountPaymentSandbox } from "./nuvei/routes.ts";
import { DEMO_HOST_NAMES, PARTNER_HOST } from "./origins.ts";
import { barPage } from "./pages/bar.ts";
import { partnerPage } from "./pages/partner.ts";

/** Somebody else's site. It shares nothing with the club but the script tag, and keeps a strict policy of its own. */
export function startPartnerSite(running: Club, files: MiddlewareHandler<HonoEnv>): Promise<Stop> {
  const { config } = running;
  const club = config.publicOrigin;
  const policy = `default-src 'self'; script-src ${club} 'wasm-unsafe-eval'; connect-src 'self' ${club}; img-src 'self' ${club}; frame-src ${club}`;

  const app = new Hono<HonoEnv>();
  for (const [path, page] of Object.entries({ "/": partnerPage, "/bar": barPage })) {
    app.get(path, (context) => {
      const language = languageOf(context.req.query("lang") ?? new Exchange(context, config).language);
      return context.html(page(club, language));
    });
  }
  mountPaymentSandbox(app, running);
  app.get("/demo/*", files);
  return listen(app, {
    host: PARTNER_HOST,
    port: config.port + 1,
    hostNames: DEMO_HOST_NAMES,
    headers: new Map([["content-security-policy", policy]]),
  });
}
