import { CircleCheck, ExternalLink } from "lucide";
import { type ReactNode, useState } from "react";
import { call } from "#shared/client/call.ts";
import { clubOrigin } from "#shared/client/club-origin.ts";
import type { Receipt } from "#shared/contracts/rewards.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { redemptionText } from "#shared/i18n/redemption.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { RevealDialog } from "../../runtime/game-frame/RevealDialog.tsx";
import { useAnswer } from "../../runtime/use-answer.ts";
import { Coupons } from "./Coupons.tsx";

interface ReceiptDialogProps {
  language: Language;
  timeZone: string;
  redemptionId: string;
  /** It was redeemed a moment ago. */
  isNew?: boolean;
  onClose(): void;
}

function Contents({ receipt, language, timeZone }: ReceiptDialogProps & { receipt: Receipt }): ReactNode {
  const { type, quantity, spent, currency, redeemedAt, entries, shippedAt, codes, revealIds } = receipt;
  const [text, formats] = [redemptionText[language], formatsFor(language, timeZone)];
  const unsent = receipt.refundedAt ? text.refunded : text.waiting;
  const [isPlaying, setPlaying] = useState(false);
  return (
    <>
      <p className="fine">
        {text.summary(formats.number(quantity), amountIn(language, spent, currency), formats.dayAndTime(redeemedAt))}
      </p>
      {type === "DRAW" && <p>{text.entered(entries)}</p>}
      {type === "STANDARD" && <p>{shippedAt ? text.shipped(formats.dayAndTime(shippedAt)) : unsent}</p>}
      {type === "COUPON" && <Coupons {...{ receipt, text, formats }} />}
      {type === "EXTERNAL" && (
        <ul className="codes" aria-label={text.yourCodes(codes.length)}>
          {codes.map(({ code, url }) => (
            <li key={code}>
              <code>{code}</code>
              {url && (
                <a className="button" href={new URL(url, clubOrigin).href} target="_blank" rel="noreferrer">
                  {text.openOffer}
                  <span className="spoken">{text.newTab}</span>
                  <Icon shape={ExternalLink} />
                </a>
              )}
            </li>
          ))}
        </ul>
      )}
      {type === "GAMEPLAY" && (
        <Button look="primary" onClick={() => setPlaying(true)}>
          {text.play}
        </Button>
      )}
      {isPlaying && <RevealDialog {...{ language, revealIds }} onClose={() => setPlaying(false)} />}
    </>
  );
}

/** What a redemption gave: its coupons, codes, entries, games or parcel. It needs the rules in `styles.css`. */
export function ReceiptDialog(props: ReceiptDialogProps): ReactNode {
  const { language, redemptionId: id, isNew, onClose } = props;
  const text = redemptionText[language];
  const {
    value: receipt,
    failure,
    reload,
  } = useAnswer(id, () => call("GET /me/redemptions/{id}", { params: { id } }, { language }));

  return (
    <Dialog className="receipt" aria-labelledby="receipt-title" onClose={onClose}>
      {isNew && (
        <p className="redeemed">
          <Icon shape={CircleCheck} />
          {text.redeemed}
        </p>
      )}
      <h2 id="receipt-title">
        {receipt ? inLanguage(receipt.title, language) : failure ? text.tryAgain : text.loading}
      </h2>
      {receipt && <Contents {...props} receipt={receipt} />}
      {failure && <Notice isError>{failure.problem?.title ?? text.failed}</Notice>}
      {failure && <Button onClick={reload}>{text.tryAgain}</Button>}
      {isNew && <p className="fine">{text.findAgain}</p>}
      <form method="dialog">
        <Button type="submit">{text.done}</Button>
      </form>
    </Dialog>
  );
}
