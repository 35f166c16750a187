import { Minus, Plus } from "lucide";
import { type ReactNode, useRef, useState } from "react";
import { call } from "../../client/call.ts";
import { problemIn, randomId } from "../../client/request.ts";
import { refreshSession } from "../../client/session.ts";
import type { Session } from "../../contracts/account.ts";
import type { Redeemed, Reward } from "../../contracts/rewards.ts";
import { amountIn } from "../../i18n/amounts.ts";
import type { Formats } from "../../i18n/formats.ts";
import { inLanguage, type Language } from "../../i18n/language.ts";
import { redemptionText } from "../../i18n/redemption.ts";
import { redeemableQuantity } from "../../rules/redeemable-quantity.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { withClearance } from "../with-clearance.ts";

interface QuantityDialogProps {
  callName: "POST /rewards/{id}/redemptions" | "POST /sweepstakes/{id}/entries";
  language: Language;
  session: Session | null;
  formats: Formats;
  reward: Pick<Reward, "id" | "type" | "title" | "cost" | "currency" | "spendableToday" | "frequencyCap" | "remaining">;
  onRefusal(key: string): void;
  onRedeemed(answer: Redeemed): void;
  onClose(): void;
}

export function QuantityDialog(props: QuantityDialogProps): ReactNode {
  const { callName, language, session, formats, reward, onRefusal, onRedeemed, onClose } = props;
  const { id, type, cost, currency, spendableToday } = reward;
  const text = redemptionText[language];
  const [typed, setTyped] = useState("1");
  const [{ error, stage }, setProgress] = useState<{ error?: string; stage?: "sending" | "unanswered" }>({});
  // A refusal stores nothing, so one key serves every try, and no two of them can both be charged.
  const idempotencyKey = useRef(randomId()).current;

  const balance = session?.balances?.[currency];
  const capRemaining = reward.frequencyCap?.remaining ?? null;
  const limits = {
    type,
    cost,
    balance: balance ?? Infinity,
    stockRemaining: reward.remaining,
    capRemaining,
    spendableToday,
  };
  // Where not even one is possible, the club's refusal says why.
  const most = Math.max(1, redeemableQuantity(limits));
  const quantity = Number(typed);
  const isValid = stage !== undefined || (Number.isInteger(quantity) && quantity >= 1 && quantity <= most);
  const step = (by: number): void => setTyped(`${Math.max(1, Math.min(most, (Math.floor(quantity) || 0) + by))}`);

  async function confirm(form: HTMLFormElement): Promise<void> {
    if (!isValid || stage === "sending") return;
    setProgress({ stage: "sending" });
    try {
      const input = { params: { id }, body: { quantity, expectedCost: cost } };
      const answer = await withClearance({ language, from: form, onRefusal }, () =>
        call(callName, input, { language, idempotencyKey }),
      );
      if (answer) onRedeemed(answer);
      else setProgress({});
    } catch (failure) {
      const problem = problemIn(failure);
      if (problem) onRefusal(problem.key);
      setProgress(
        problem && problem.status < 500 ? { error: problem.title } : { error: text.unanswered, stage: "unanswered" },
      );
      void refreshSession();
    }
  }

  return (
    <Dialog
      className="quantity"
      aria-labelledby="quantity-title"
      onClose={onClose}
      onCancel={(event) => stage === "sending" && event.preventDefault()}
    >
      <h2 id="quantity-title">{inLanguage(reward.title, language)}</h2>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void confirm(event.currentTarget);
        }}
      >
        <label htmlFor="quantity">{text.quantity}</label>
        <fieldset disabled={stage !== undefined}>
          <Button aria-label={text.fewer} onClick={() => step(-1)}>
            <Icon shape={Minus} />
          </Button>
          <input
            id="quantity"
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            aria-invalid={!isValid}
            aria-describedby="quantity-range"
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
          <Button aria-label={text.more} onClick={() => step(1)}>
            <Icon shape={Plus} />
          </Button>
        </fieldset>
        <p id="quantity-range" className={isValid ? "fine" : "fault"}>
          {text.range(formats.number(most))}
        </p>
        <dl aria-live="polite">
          <dt>{text.total}</dt>
          <dd>{isValid ? amountIn(language, cost * quantity, currency) : "–"}</dd>
          {balance !== undefined && (
            <>
              <dt>{text.after}</dt>
              <dd>
                {isValid && balance >= cost * quantity ? amountIn(language, balance - cost * quantity, currency) : "–"}
              </dd>
            </>
          )}
        </dl>
        <p className="fine">
          {type === "STANDARD" && text.shipsHome} {text.final}
        </p>
        {error && <Notice isError>{error}</Notice>}
        <Button look="primary" type="submit" disabled={!isValid} aria-busy={stage === "sending"}>
          {text.confirm}
        </Button>
        <Button disabled={stage === "sending"} onClick={(event) => event.currentTarget.closest("dialog")?.close()}>
          {text.cancel}
        </Button>
      </form>
    </Dialog>
  );
}
