import type { Hono } from "hono";
import { html } from "hono/html";
import { languageFor } from "#server/pages.ts";
import type { Club } from "#server/platform/club.ts";
import { Exchange, type HonoEnv } from "#server/platform/http/exchange.ts";
import { respond } from "#server/platform/http/respond.ts";
import { refuse } from "#server/platform/refusal.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import type { Language } from "#shared/i18n/language.ts";
import { PAGE_HEADERS } from "../pages/tour.ts";
import { type KeptMail, readMailbox } from "./mailbox.ts";

const TEXT = {
  en: {
    title: "Sample mailbox",
    intro: "The demo sends no mail. Each message that it would have sent is kept here, newest first.",
    empty: "No mail yet. Register, or ask to reset a password, and the message will appear here.",
    refresh: "Check for new mail",
    tour: "Back to the tour",
  },
  es: {
    title: "Buzón de muestra",
    intro: "La demo no envía correos. Cada mensaje que habría enviado se guarda aquí, del más nuevo al más antiguo.",
    empty: "Aún no hay correos. Regístrate o pide restablecer una contraseña y el mensaje aparecerá aquí.",
    refresh: "Buscar correo nuevo",
    tour: "Volver al recorrido",
  },
};

const MESSAGE_HEADERS = {
  ...PAGE_HEADERS,
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'",
};

function mailboxPage(club: Club, language: Language, mails: KeptMail[]): ReturnType<typeof html> {
  const text = TEXT[language];
  const formats = formatsFor(language, club.settings.timeZone);
  const cards = mails.map(
    ({ id, subject, recipient, sentAt }) => html`<li class="panel card">
      <a href="/demo/mail/${id}"><b>${subject}</b></a>
      <p><code>${recipient}</code> <span class="fine">${formats.dayAndTime(sentAt.toISOString())}</span></p>
    </li>`,
  );
  return html`<!doctype html>
<html lang="${language}" class="theme">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${text.title} · ${club.settings.name}</title>
  <link rel="icon" href="/demo/art/logo.svg">
  <link rel="stylesheet" href="/demo/tour.css">
</head>
<body>
  <header>
    <div class="wrap">
      <h1>${text.title}</h1>
      <p>${text.intro}</p>
      <nav class="actions"><a class="button" href="">${text.refresh}</a><a class="button" href="/demo">${text.tour}</a></nav>
    </div>
  </header>
  <main class="wrap">
    ${cards.length > 0 ? html`<ul class="plain-list section">${cards}</ul>` : html`<p class="section lead">${text.empty}</p>`}
  </main>
</body>
</html>`;
}

export function mountMailbox(app: Hono<HonoEnv>, club: Club): void {
  app.get("/demo/mail", async (context) => {
    const exchange = new Exchange(context, club.config);
    const language = languageFor(exchange, new URL(context.req.url));
    const mails = await readMailbox(club, context.req.query("to")?.replaceAll("\0", ""));
    return respond(exchange, 200, PAGE_HEADERS, mailboxPage(club, language, mails).toString());
  });

  app.get("/demo/mail/:id{[0-9]{1,15}}", async (context) => {
    const id = Number(context.req.param("id"));
    const mail = await club.db.selectFrom("demoMailbox").select("html").where("id", "=", id).executeTakeFirst();
    return respond(new Exchange(context, club.config), 200, MESSAGE_HEADERS, mail?.html ?? refuse("request.notFound"));
  });
}
