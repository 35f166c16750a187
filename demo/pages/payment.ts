import { html } from "hono/html";
import type { Language } from "#shared/i18n/language.ts";
import { type Payment, TEST_CARDS, type TestCard } from "../nuvei/payments.ts";
import { paymentText } from "./payment-text.ts";

type Markup = ReturnType<typeof html>;

function frame(language: Language, title: string, intro: string, body: Markup): Markup {
  return html`<!doctype html>
<html lang="${language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <link rel="icon" href="/demo/art/logo.svg">
  <link rel="stylesheet" href="/demo/payment.css">
  <script type="module" src="/demo/test-cards.js"></script>
</head>
<body><main aria-label="${title}"><div class="sandbox"><h1>${title}</h1><p>${intro}</p></div>${body}</main></body>
</html>`;
}

/** Only the card's number has a name, so nothing else that is typed leaves the browser. */
export function paymentPage(request: URLSearchParams, language: Language, isRefused: boolean): Markup {
  const text = paymentText[language];
  const given = (name: string): string => request.get(name) ?? "";
  const cards = (Object.keys(TEST_CARDS) as TestCard[]).map(
    (card) => html`<button type="button" data-card="${TEST_CARDS[card]}">${text.cards[card]}</button>`,
  );
  return frame(
    language,
    text.title,
    text.intro,
    html`<form method="post" autocomplete="off">
  <fieldset><legend>${text.choose}</legend>${cards}</fieldset>
  ${isRefused && html`<p class="wide fault" role="alert">${text.notTestCard}</p>`}
  <label class="wide">${text.number}<input name="number" inputmode="numeric" required value="${TEST_CARDS.approve}"></label>
  <label>${text.expiry}<input required pattern="(0[1-9]|1[0-2])/[0-9]{2}" value="12/39"></label>
  <label>${text.code}<input required inputmode="numeric" pattern="[0-9]{3,4}" value="123"></label>
  <label class="wide">${text.name}<input required maxlength="255" pattern=".*\\S.*" value="${given("first_name")} ${given("last_name")}"></label>
  <label>${text.zip}<input required maxlength="50" pattern=".*\\S.*" value="${given("zip")}"></label>
  <label>${text.country}<input required value="${given("country")}"></label>
  <button class="pay">${text.pay(given("total_amount"))}</button>
  <button name="cancel" formnovalidate>${text.cancel}</button>
</form>`,
  );
}

export function panelPage(payments: Payment[], language: Language): Markup {
  const text = paymentText[language];
  const rows = payments.map(({ id, type, status, amount, clientUniqueId }) => {
    const isReversible = type === "Sale" && status === "APPROVED" && !payments.some(({ saleId }) => saleId === id);
    const actions =
      status === "PENDING" ? (["APPROVED", "DECLINED"] as const) : isReversible ? (["Chargeback"] as const) : [];
    const buttons = actions.map(
      (action) =>
        html`<form method="post" action="/ppp/payments/${id}/${action}?lang=${language}"><button>${text.actions[action]}</button></form>`,
    );
    return html`<li><p><b>${text.types[type]}, $${amount}</b> · ${text.statuses[status]}<br><small>${clientUniqueId}</small></p>${buttons}</li>`;
  });
  return frame(
    language,
    text.panel,
    text.panelIntro,
    rows.length > 0 ? html`<ul>${rows}</ul>` : html`<p>${text.empty}</p>`,
  );
}
