import { html } from "hono/html";
import type { Language } from "#shared/i18n/language.ts";
import { partnerText } from "./partner-text.ts";
import { sampleSiteHead } from "./sample-site-head.ts";

export function partnerPage(clubOrigin: string, language: Language): ReturnType<typeof html> {
  const text = partnerText[language];
  return html`<!doctype html>
<html lang="${language}">
${sampleSiteHead(clubOrigin, text.title, "logo.svg", "partner.css")}
<body>
  <header>
    <p class="sample">${text.sample} <a href="${clubOrigin}/demo">${text.tour}</a></p>
    <div class="masthead">
      <b><img src="/demo/art/partner/logo.svg" alt="" width="44" height="44">Mesa Market</b>
      <nav>
        ${Object.entries(text.navigation).map(([id, label]) => html`<a href="#${id}">${label}</a>`)}
        <a href="?lang=${text.otherLanguage.code}" lang="${text.otherLanguage.code}">${text.otherLanguage.name}</a>
      </nav>
    </div>
  </header>
  <main>
    <section id="lottery">
      <div class="pitch">
        <h1>${text.headline}</h1>
        <p>${text.intro}</p>
      </div>
      <div class="widgets">
        <players-club-points-strip id="points-strip"></players-club-points-strip>
        <players-club-ticket-entry id="ticket-entry"></players-club-ticket-entry>
      </div>
      <img src="/demo/art/partner/storefront.svg" alt="${text.storefront}" width="800" height="480">
    </section>
    <section id="rewards-grid">
      <players-club-rewards-grid page-size="3"></players-club-rewards-grid>
    </section>
    <section id="lucky-lounge">
      <players-club-lucky-lounge></players-club-lucky-lounge>
    </section>
    <section id="store-checkout">
      <players-club-store-checkout></players-club-store-checkout>
    </section>
    <section id="deals">
      <h2>${text.dealsTitle}</h2>
      <ul>
        ${text.deals.map(
          ({ art, name, detail, price }) => html`<li>
          <img src="/demo/art/partner/${art}.svg" alt="" width="320" height="240">
          <h3>${name} <span>${price}</span></h3>
          <p>${detail}</p>
        </li>`,
        )}
      </ul>
    </section>
  </main>
  <footer id="visit"><b>Mesa Market</b> ${text.hours}</footer>
</body>
</html>`;
}
