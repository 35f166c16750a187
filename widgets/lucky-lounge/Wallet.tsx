import { Coins, Gift } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "#shared/ui/Icon.tsx";
import { AccountButton } from "../runtime/AccountButton.tsx";
import { linkTo } from "./club-links.ts";
import { DailyBonus } from "./DailyBonus.tsx";
import type { View } from "./props.ts";

export function Wallet({ view, onError }: { view: View; onError(message: string): void }): ReactNode {
  const { club, session, lobby, text, language, formats, tokens } = view;
  const { mine, dailyBonusTokens } = lobby;
  const isOffered = dailyBonusTokens > 0 && !mine?.excludedUntil;

  return (
    <div className="wallet" part="wallet">
      {session?.balances && (
        <p className="balance">
          <span className="label">{text.balance}</span>
          <Icon shape={Coins} /> <b>{formats.number(session.balances.tokens)}</b>
        </p>
      )}
      {!session && (
        <p>
          <b className="label">{text.guestTitle}</b> {text.guest}
        </p>
      )}
      <div className="actions">
        {session && !mine?.excludedUntil && (
          <a className="button" part="button" {...linkTo(view, "/lucky-lounge/store")}>
            {text.buy}
          </a>
        )}
        {session && (
          <a className="button" part="button" {...linkTo(view, "/lucky-lounge/history")}>
            {text.history}
          </a>
        )}
        {(!session || club.partnerScopes) && (
          <AccountButton isSignedIn={Boolean(session)} {...{ language, text }} onFailure={onError} />
        )}
      </div>
      {isOffered && !session && (
        <p className="bonus">
          <Icon shape={Gift} />
          {text.bonus.everyDay(tokens(dailyBonusTokens))}
        </p>
      )}
      {isOffered && session && mine && (
        <DailyBonus key={session.playerTag + mine.today} {...{ view, mine, onError }} playerTag={session.playerTag} />
      )}
    </div>
  );
}
