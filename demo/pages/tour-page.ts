import { html, raw } from "hono/html";
import type { Config } from "#server/platform/config.ts";
import type { Language } from "#shared/i18n/language.ts";
import { groupTicketCode } from "#shared/rules/ticket-grouping.ts";
import { partnerSiteOrigin } from "../origins.ts";
import { SAMPLE_PASSWORD, SAMPLE_PLAYERS, sampleEmail } from "../sample-club/players.ts";
import { staffSection } from "./tour-staff.ts";
import { storeSection } from "./tour-store.ts";
import { type TourText, tourText } from "./tour-text.ts";
import type { TourTicket } from "./tour-tickets.ts";

type Html = ReturnType<typeof html>;

const SITE_PATH_OF = {
  "ticket-entry": "/ticket-entry",
  "points-strip": "/ticket-entry",
  "rewards-grid": "/rewards",
  "store-checkout": "/lucky-lounge/store",
  "lucky-lounge": "/lucky-lounge",
};

function playerCard({ key, firstName, lastName }: (typeof SAMPLE_PLAYERS)[number], text: TourText): Html {
  return html`<li class="panel card">
    <h3>${firstName} ${lastName}</h3>
    <p>${text.players[key]}</p>
    <code>${sampleEmail(key)}</code>
    <form method="post" action="/demo/sign-in/${key}"><button class="button primary">${text.signInAs(firstName)}</button></form>
  </li>`;
}

function ticketCard({ story, game, kind, code, validationCode, barcode }: TourTicket, text: TourText): Html {
  return html`<li class="panel card ticket" data-ticket="${story}">
    <h3><img src="/demo/art/games/${game}.svg" alt="" width="64" height="48">${text.tickets[story]}</h3>
    <div class="barcode" role="img" aria-label="${text.barcode}">${raw(barcode)}</div>
    <dl>
      <dt>${text.code}</dt><dd><code>${groupTicketCode(kind, code)}</code></dd>
      ${validationCode && html`<dt>${text.validationCode}</dt><dd><code>${validationCode}</code></dd>`}
    </dl>
    <button type="button" class="button" data-copy="${code}${validationCode}" data-copied="${text.copied}">${text.copy}</button>
  </li>`;
}

export function tourPage(config: Config, language: Language, tickets: TourTicket[], promoCodes: Html): Html {
  const text = tourText[language];
  const snippet = `<script src="${config.publicOrigin}/embed/v1/loader.js" async></script>\n<players-club-ticket-entry></players-club-ticket-entry>`;
  return html`<!doctype html>
<html lang="${language}" class="theme">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${text.title} · Saguaro Lottery</title>
  <link rel="icon" href="/demo/art/logo.svg">
  <link rel="stylesheet" href="/demo/tour.css">
  <script type="module" src="/demo/copy-buttons.js"></script>
</head>
<body>
  <header>
    <div class="wrap">
      <img src="/demo/art/logo.svg" alt="" width="72" height="72">
      <h1>${text.title}</h1>
      <p>${text.intro}</p>
      <nav class="actions">
        <a class="button" href="/">${text.site}</a>
        <a class="button" href="/register">${text.join}</a>
        <a class="button" href="/demo/mail">${text.mailbox}</a>
        <form method="post" action="/demo/till"><button class="button">${text.till}</button></form>
        <a class="button" href="?lang=${text.otherLanguage.code}" lang="${text.otherLanguage.code}">${text.otherLanguage.name}</a>
      </nav>
    </div>
  </header>
  <main class="wrap">
    <section class="section">
      <h2>${text.playersTitle}</h2>
      <ul class="plain-list cards">${SAMPLE_PLAYERS.map((player) => playerCard(player, text))}</ul>
      <p>${text.password} <code>${SAMPLE_PASSWORD}</code></p>
    </section>
    <section class="section">
      <h2>${text.ticketsTitle}</h2>
      <p class="lead">${text.ticketsIntro}</p>
      <ul class="plain-list cards">${tickets.map((ticket) => ticketCard(ticket, text))}</ul>
    </section>
    ${promoCodes}
    <section class="section">
      <h2>${text.widgetsTitle}</h2>
      <ul class="plain-list cards">
        ${Object.entries(text.widgets).map(
          ([id, { name, about }]) => html`<li class="panel card">
          <h3>${name}</h3>
          <p>${about}</p>
          <code>&lt;players-club-${id}&gt;</code>
          <div class="actions">
            <a class="button" href="${SITE_PATH_OF[id as keyof TourText["widgets"]]}">${text.onSite}</a>
            <a class="button" href="${partnerSiteOrigin(config)}/?lang=${language}#${id}">${text.onPartner}</a>
          </div>
        </li>`,
        )}
      </ul>
    </section>
    ${storeSection(config, language)}
    <section class="section">
      <h2>${text.quickDraw.title}</h2>
      <p class="lead">${text.quickDraw.intro}</p>
      <code>&lt;players-club-quick-draw game="700"&gt;</code>
      <div class="actions">
        <a class="button" href="${partnerSiteOrigin(config)}/bar?lang=${language}">${text.quickDraw.bar}</a>
        <a class="button" href="/tv">${text.quickDraw.television}</a>
        <a class="button" href="/tv/701">${text.quickDraw.otherLayout}</a>
        <a class="button" href="/games-quick-draw-widget/700">${text.quickDraw.frame}</a>
      </div>
    </section>
    <section class="section">
      <h2>${text.drawings.title}</h2>
      <p class="lead">${text.drawings.intro}</p>
      <div class="actions">
        <a class="button" href="/promotion">${text.drawings.promotions}</a>
        <a class="button" href="/demo/latest-drawing">${text.drawings.verify}</a>
        <a class="button" href="/winners">${text.drawings.winners}</a>
        <form method="post" action="/demo/winner"><button class="button">${text.drawings.claim}</button></form>
      </div>
    </section>
    ${staffSection(language)}
    <section class="section">
      <h2>${text.developersTitle}</h2>
      <p>${text.snippet}</p>
      <pre>${snippet}</pre>
      <p><a class="button" href="/partners">${text.builder}</a></p>
      <p>${text.importFile}</p>
      <pre>npm run -s cli -- import tickets demo/samples/tickets.csv</pre>
      <div class="actions">
        <a class="button" href="/demo/samples/tickets.csv">${text.sampleFile}</a>
        <a class="button" href="/api/v1/openapi.json">${text.openApi}</a>
      </div>
    </section>
  </main>
</body>
</html>`;
}
