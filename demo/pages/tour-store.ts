import { html } from "hono/html";
import type { Config } from "#server/platform/config.ts";
import type { Language } from "#shared/i18n/language.ts";
import { LIMITS_PATH, STORE_PATH } from "#shared/rules/store-paths.ts";
import { partnerSiteOrigin } from "../origins.ts";

const en = {
  title: "Buy tokens",
  intro:
    "No money moves. The sandbox's payment page offers test cards that approve, decline, stay pending or charge back.",
  store: "Token store",
  limits: "Purchase limits",
  provider: "The provider's side",
};

const es: typeof en = {
  title: "Compra fichas",
  intro:
    "No se mueve dinero. La página de pago simulada ofrece tarjetas de prueba que se aprueban, se rechazan, quedan pendientes o se revierten.",
  store: "Tienda de fichas",
  limits: "Límites de compra",
  provider: "El lado del proveedor",
};

export function storeSection(config: Config, language: Language): ReturnType<typeof html> {
  const text = { en, es }[language];
  return html`<section class="section">
    <h2>${text.title}</h2>
    <p class="lead">${text.intro}</p>
    <div class="actions">
      <a class="button primary" href="${STORE_PATH}">${text.store}</a>
      <a class="button" href="${LIMITS_PATH}">${text.limits}</a>
      <a class="button" href="${partnerSiteOrigin(config)}/ppp?lang=${language}">${text.provider}</a>
    </div>
  </section>`;
}
