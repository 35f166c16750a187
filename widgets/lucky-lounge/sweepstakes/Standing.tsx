import type { ReactNode } from "react";
import type { Sweepstakes } from "#shared/contracts/sweepstakes.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { sweepstakesText } from "#shared/i18n/sweepstakes.ts";
import { oddsOfTopPrize } from "#shared/rules/prizes.ts";
import { Notice } from "#shared/ui/Notice.tsx";
import type { EntryView } from "./EntryPanel.tsx";

/** A sentence, where the player cannot pay for even one entry. */
export function whyNoTokenEntry({ language, session }: EntryView, sweepstakes: Sweepstakes): string | undefined {
  const { cost, spendableToday } = sweepstakes;
  const text = sweepstakesText[language];
  const tokens = session?.balances?.tokens ?? Infinity;
  if (session && (spendableToday ?? Infinity) < cost) return text.dailyLimit;
  return tokens < cost ? text.short(amountIn(language, cost - tokens, "tokens")) : undefined;
}

/** An entry's cost, beside what the player has, has entered, and may still spend. */
export function Standing({ view, sweepstakes }: { view: EntryView; sweepstakes: Sweepstakes }): ReactNode {
  const { language, club, session } = view;
  const { cost, drawing, myEntries, spendableToday, tokensPerDay } = sweepstakes;
  const text = sweepstakesText[language];
  const { number } = formatsFor(language, club.timeZone);
  const figures = [
    [text.cost, amountIn(language, cost, "tokens")],
    [text.balance, session?.balances && number(session.balances.tokens)],
    [text.myEntries, session && drawing && number(myEntries)],
  ].filter(([, value]) => value);
  const obstacle = drawing && whyNoTokenEntry(view, sweepstakes);
  return (
    <>
      <dl className="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {session && drawing && (myEntries > 0 || !obstacle) && (
        <p className="fine">
          {myEntries > 0 && text.odds(number(oddsOfTopPrize(myEntries, drawing.entryCount)))}{" "}
          {!obstacle && text.leftToday(number(spendableToday ?? tokensPerDay), number(tokensPerDay))}
        </p>
      )}
      {obstacle && <Notice>{obstacle}</Notice>}
    </>
  );
}
