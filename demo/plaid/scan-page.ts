import type { Hono } from "hono";
import { html } from "hono/html";
import { languageFor } from "#server/pages.ts";
import type { Club } from "#server/platform/club.ts";
import { Exchange, type HonoEnv } from "#server/platform/http/exchange.ts";
import { respond } from "#server/platform/http/respond.ts";
import { refuse } from "#server/platform/refusal.ts";
import { PAGE_HEADERS } from "../pages/tour.ts";
import { findSession, PLAID_PATH, type Status } from "./sessions.ts";
import { sendStatusWebhook } from "./webhooks.ts";

const VERDICTS = ["success", "failed", "expired"] as const satisfies Status[];

const TEXT = {
  en: {
    title: "Sandbox: document scan",
    intro: "In a real club this is the provider's page, where the player photographs their ID. Choose how it ends.",
    done: "The club has been told. You can close this page.",
    success: "The scan passes",
    failed: "The scan fails",
    expired: "The link expires",
  },
  es: {
    title: "Simulador: escaneo de documento",
    intro:
      "En un club real esta es la página del proveedor, donde se fotografía la identificación. Elige cómo termina.",
    done: "El club ya recibió el aviso. Puedes cerrar esta página.",
    success: "El escaneo se aprueba",
    failed: "El escaneo falla",
    expired: "El enlace vence",
  },
};

/** The page behind a sandbox session's `shareable_url`. */
export function mountScanPage(app: Hono<HonoEnv>, club: Club): void {
  const path = `${PLAID_PATH}/verify/:id{idv_[0-9a-f]+}` as const;

  app.get(path, async (context) => {
    const exchange = new Exchange(context, club.config);
    const language = languageFor(exchange, new URL(context.req.url));
    const text = TEXT[language];
    const { id, status } = (await findSession(club, "id", context.req.param("id"))) ?? refuse("request.notFound");
    const choices = VERDICTS.map(
      (verdict) => html`<button class="button" formaction="${id}/${verdict}">${text[verdict]}</button>`,
    );
    const page = html`<!doctype html>
<html lang="${language}" class="theme">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${text.title}</title>
  <link rel="icon" href="/demo/art/logo.svg">
  <link rel="stylesheet" href="/demo/tour.css">
</head>
<body>
  <header><div class="wrap"><h1>${text.title}</h1><p>${text.intro}</p></div></header>
  <main class="wrap">
    ${status === "active" ? html`<form method="post" class="section actions">${choices}</form>` : html`<p class="section lead">${text.done}</p>`}
  </main>
</body>
</html>`;
    return respond(exchange, 200, PAGE_HEADERS, page.toString());
  });

  app.post(`${path}/:verdict`, async (context) => {
    const exchange = new Exchange(context, club.config);
    if (exchange.foreignOrigin) refuse("auth.foreignOrigin");
    const { id, verdict } = context.req.param();
    const status = VERDICTS.find((each) => each === verdict) ?? refuse("request.notFound");
    await club.db
      .updateTable("demoPlaidSessions")
      .set({ status })
      .where("id", "=", id)
      .where("status", "=", "active")
      .execute();
    await sendStatusWebhook(club, id);
    return respond(exchange, 303, { location: `${PLAID_PATH}/verify/${id}` }, "");
  });
}
