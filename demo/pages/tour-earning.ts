import { randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import { html } from "hono/html";
import { importCodes } from "#server/features/activities/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { Language } from "#shared/i18n/language.ts";

import { tourText } from "./tour-text.ts";

const en = {
  title: "Redeem a promo code",
  intro: "Capitals, spaces and dashes make no difference. Each visit to this page prints a new single-use code.",
  shared: (points: number) => `Everyone, once each: ${points} points`,
  single: "Single use: 200 points",
  expired: "Refused: expired",
  redeem: "Redeem a code",
  all: "Every way to earn",
};

const es: typeof en = {
  title: "Canjea un código promocional",
  intro:
    "Las mayúsculas, los espacios y los guiones no importan. Cada visita a esta página imprime un código de un solo uso.",
  shared: (points) => `Para todos, una vez: ${points} puntos`,
  single: "De un solo uso: 200 puntos",
  expired: "Rechazado: vencido",
  redeem: "Canjear un código",
  all: "Todas las formas de ganar",
};

export async function promoCodeSection(club: Club, language: Language): Promise<ReturnType<typeof html>> {
  const [text, { copy, copied }] = [{ en, es }[language], tourText[language]];
  const single = `LUCKY-${randomBytes(4).toString("hex").toUpperCase()}`;
  await importCodes(club, { input: Readable.from([Buffer.from(`code,points\n${single},200`)]) });
  const codes = {
    SAGUARO: text.shared(50),
    "MONSOON MAGIC": text.shared(100),
    [single]: text.single,
    "LAST SUMMER": text.expired,
  };
  return html`<section class="section">
    <h2>${text.title}</h2>
    <p class="lead">${text.intro}</p>
    <ul class="plain-list cards">
      ${Object.entries(codes).map(
        ([code, story]) => html`<li class="panel card">
        <h3>${story}</h3>
        <code>${code}</code>
        <button type="button" class="button" data-copy="${code}" data-copied="${copied}">${copy}</button>
      </li>`,
      )}
    </ul>
    <div class="actions">
      <a class="button primary" href="/code-redemption">${text.redeem}</a>
      <a class="button" href="/earn">${text.all}</a>
    </div>
  </section>`;
}
