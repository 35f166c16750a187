import type { Club } from "#server/platform/club.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { orderLetterText } from "#shared/i18n/order-letters.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { orderPath } from "#shared/rules/store-paths.ts";
import type { Letter } from "../mail/index.ts";
import type { OrderRow } from "./tables.ts";

export function receiptLetter(club: Club, order: OrderRow, paidAt: Date, language: Language): Letter {
  const { timeZone } = club.settings;
  const { receipt, reference, open } = orderLetterText[language];
  const { money, day, time } = formatsFor(language, timeZone);
  const tokens = amountIn(language, order.tokens, "tokens");
  const lines = order.lines.map(
    ({ quantity, title, tokens, priceCents }) =>
      `${quantity} × ${inLanguage(title, language)} (${amountIn(language, tokens, "tokens")}): ${money(quantity * priceCents)}`,
  );
  return {
    subject: receipt.subject(tokens),
    paragraphs: [
      receipt.thanks(tokens),
      [...lines, receipt.total(money(order.totalCents))].join("\n"),
      `${reference(order.id)}\n${day(clubDay(paidAt, timeZone))}, ${time(paidAt.toISOString())}`,
    ],
    action: { label: open, path: orderPath(order.id) },
    note: receipt.note,
  };
}

export function reversalLetter(
  club: Club,
  order: OrderRow,
  status: "refunded" | "chargedBack",
  owedTokens: number,
  language: Language,
): Letter {
  const text = orderLetterText[language];
  const money = formatsFor(language, club.settings.timeZone).money(order.totalCents);
  return {
    subject: text[status].subject(money),
    paragraphs: [
      text[status].summary(money, amountIn(language, order.tokens, "tokens")),
      ...(owedTokens > 0 ? [text.owed(amountIn(language, owedTokens, "tokens"))] : []),
      text.reference(order.id),
    ],
    action: { label: text.open, path: orderPath(order.id) },
  };
}
