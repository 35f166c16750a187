import { Coins, type IconNode, Star } from "lucide";
import { type ReactNode, useState } from "react";
import { clubOrigin } from "#shared/client/club-origin.ts";
import type { SessionState } from "#shared/client/session-store.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import type { PointsStripText } from "#shared/i18n/points-strip/en.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { AccountButton } from "../runtime/AccountButton.tsx";
import { ClubGate, type Membership } from "../runtime/ClubGate.tsx";
import type { WidgetProps } from "../runtime/widget.tsx";
import type { element } from "./element.ts";

type Props = WidgetProps<typeof element, PointsStripText, SessionState>;

function Strip({ club, session, text, language }: Props & Membership): ReactNode {
  const [failure, setFailure] = useState("");
  const { number } = formatsFor(language, club.timeZone);
  const isPartnerPage = club.partnerScopes !== null;
  const balances = session?.balances;

  function balance(shape: IconNode, amount: number, unit: string, link: string | null): ReactNode {
    const Tag = link ? "a" : "span";
    const href = link && isPartnerPage ? new URL(link, clubOrigin).href : link;
    return (
      <Tag className="balance" part="balance" href={href ?? undefined}>
        <Icon shape={shape} />
        {/* A new key restarts the animation. */}
        <b key={amount}>{number(amount)}</b> {unit}
      </Tag>
    );
  }

  return (
    <>
      <div className="strip" part="strip">
        <p role="status">
          {balances ? (
            <>
              {balance(Star, balances.points, text.points(balances.points), club.balances.pointsLink)}{" "}
              {balances.pendingPoints > 0 && <small>{text.pending(number(balances.pendingPoints))} </small>}
              {balances.owedPoints > 0 && <small>{text.owed(number(balances.owedPoints))} </small>}
              {session.flags.includes("SWEEPSTAKES_V1") &&
                balance(Coins, balances.tokens, text.tokens(balances.tokens), club.balances.tokensLink)}
            </>
          ) : (
            <span className="balance">
              <Icon shape={Star} />
              {text.invitation(club.name)}
            </span>
          )}
        </p>
        {(isPartnerPage || !session) && (
          <AccountButton isSignedIn={Boolean(session)} {...{ language, text }} onFailure={setFailure} />
        )}
      </div>
      {failure && <Notice isError>{failure}</Notice>}
    </>
  );
}

export function PointsStrip(props: Props): ReactNode {
  return (
    <ClubGate scope="balances" {...props}>
      {(membership) => <Strip {...props} {...membership} />}
    </ClubGate>
  );
}
