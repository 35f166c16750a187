import type { ReactNode } from "react";
import type { Quote } from "#shared/contracts/store.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { storePagesText } from "#shared/i18n/store-pages.ts";

export function OrderSummary({ language, quote }: { language: Language; quote: Quote }): ReactNode {
  const text = storePagesText[language].summary;
  const { money } = formatsFor(language, "UTC");
  return (
    <section className="order-summary" aria-labelledby="summary-title">
      <h2 id="summary-title">{text.title}</h2>
      <ul className="plain-list">
        {quote.lines.map(({ id, title, imageUrl, tokens, priceCents, quantity }) => (
          <li key={id}>
            {imageUrl && <img src={imageUrl} alt="" width={60} height={48} />}
            <p>
              <b>{`${quantity} × ${inLanguage(title, language)}`}</b>
              <span className="fine">{amountIn(language, tokens * quantity, "tokens")}</span>
            </p>
            <b>{money(priceCents * quantity)}</b>
          </li>
        ))}
      </ul>
      <dl>
        <dt>{text.tokens}</dt>
        <dd className="tokens">{amountIn(language, quote.tokens, "tokens")}</dd>
        <dt>{text.total}</dt>
        <dd className="total">{money(quote.totalCents)}</dd>
      </dl>
    </section>
  );
}
