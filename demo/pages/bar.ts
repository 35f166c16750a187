import { html } from "hono/html";
import type { Language } from "#shared/i18n/language.ts";
import { barText } from "./bar-text.ts";
import { sampleSiteHead } from "./sample-site-head.ts";

type Html = ReturnType<typeof html>;

function listing(title: string, items: (typeof barText.en)["menu"]): Html {
  return html`<section>
    <h2>${title}</h2>
    <ul>${items.map(({ name, detail, price }) => html`<li><h3>${name} <span>${price}</span></h3><p>${detail}</p></li>`)}</ul>
  </section>`;
}

export function barPage(clubOrigin: string, language: Language): Html {
  const text = barText[language];
  return html`<!doctype html>
<html lang="${language}">
${sampleSiteHead(clubOrigin, text.title, "spur.svg", "bar.css")}
<body>
  <header>
    <p class="sample">${text.sample} <a href="${clubOrigin}/demo">${text.tour}</a></p>
    <div class="masthead">
      <b><img src="/demo/art/partner/spur.svg" alt="" width="48" height="48">The Copper Spur</b>
      <nav>
        <a href="${clubOrigin}/tv?lang=${language}">${text.television}</a>
        <a href="?lang=${text.otherLanguage.code}" lang="${text.otherLanguage.code}">${text.otherLanguage.name}</a>
      </nav>
    </div>
  </header>
  <main>
    <div class="whole">
      <h1>${text.headline}</h1>
      <p class="intro">${text.intro}</p>
    </div>
    <players-club-quick-draw id="quick-draw" class="whole" game="700" theme="dark"></players-club-quick-draw>
    <div>${listing(text.menuTitle, text.menu)} ${listing(text.weekTitle, text.week)}</div>
    <section>
      <h2>${text.lateTitle}</h2>
      <p class="intro">${text.late}</p>
      <players-club-quick-draw game="701" theme="dark" past-draws="2"></players-club-quick-draw>
    </section>
  </main>
  <footer><b>The Copper Spur</b> ${text.hours}</footer>
</body>
</html>`;
}
