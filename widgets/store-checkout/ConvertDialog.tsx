import { ArrowRight, CircleAlert, Coins, Minus, Plus } from "lucide";
import { type ReactNode, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { problemIn, randomId } from "#shared/client/request.ts";
import { refreshSession, shareBalances } from "#shared/client/session.ts";
import { StepHeading } from "#shared/flows/clearance/StepHeading.tsx";
import { amountIn } from "#shared/i18n/amounts.ts";
import { type ConversionRate, tokensFor } from "#shared/rules/tokens.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import type { View } from "./props.ts";

interface ConvertDialogProps {
  view: View;
  rate: ConversionRate;
  mostPoints: number;
  onClose(): void;
}

interface Progress {
  isSending?: boolean;
  tokensAdded?: number;
  failure?: { message: string; mayRetry: boolean };
}

/** The slider, then the confirmation or the failure. */
export function ConvertDialog({ view, rate, mostPoints, onClose }: ConvertDialogProps): ReactNode {
  const { text, language, session, emit } = view;
  const words = text.convert;
  const [points, setPoints] = useState(rate.points);
  const [{ isSending, tokensAdded, failure }, setProgress] = useState<Progress>({});
  // One key serves every try, so a conversion whose answer was lost is not made twice.
  const idempotencyKey = useRef(randomId()).current;
  const choose = (wanted: number): void => setPoints(Math.max(rate.points, Math.min(mostPoints, wanted)));
  const [pointsText, tokensText] = [
    amountIn(language, points, "points"),
    amountIn(language, tokensAdded ?? tokensFor(points, rate), "tokens"),
  ];

  async function convert(): Promise<void> {
    if (isSending || !session) return;
    setProgress((before) => ({ ...before, isSending: true }));
    try {
      const answer = await call("POST /token-conversions", { body: { points } }, { language, idempotencyKey });
      shareBalances(session.playerTag, answer.balances);
      emit("players-club-points-converted", { points, tokens: answer.tokens });
      setProgress({ tokensAdded: answer.tokens });
    } catch (error) {
      const problem = problemIn(error);
      if (problem) emit("players-club-error", { key: problem.key });
      const refusal = problem && problem.status < 500 ? problem.title : undefined;
      setProgress({ failure: { message: refusal ?? words.unanswered, mayRetry: !refusal } });
      void refreshSession();
    }
  }

  const canSend = !tokensAdded && failure?.mayRetry !== false;
  return (
    <Dialog aria-labelledby="step-title" onClose={onClose} onCancel={(event) => isSending && event.preventDefault()}>
      {tokensAdded ? (
        <StepHeading icon={Coins} tone="good" title={words.succeeded(tokensText)}>
          {words.used(pointsText)}
        </StepHeading>
      ) : failure ? (
        <StepHeading icon={CircleAlert} tone="bad" title={words.failed}>
          {failure.message}
        </StepHeading>
      ) : (
        <>
          <StepHeading icon={Coins} title={words.title}>
            {words.final}
          </StepHeading>
          <div className="exchange" aria-live="polite">
            <p>
              <span className="fine">{words.spend}</span>
              <b>{pointsText}</b>
            </p>
            <Icon shape={ArrowRight} />
            <p>
              <span className="fine">{words.get}</span>
              <b className="amount">{tokensText}</b>
            </p>
          </div>
          <fieldset className="row" disabled={isSending}>
            <Button aria-label={words.fewer} onClick={() => choose(points - rate.points)}>
              <Icon shape={Minus} />
            </Button>
            <input
              type="range"
              aria-label={words.slider}
              aria-valuetext={pointsText}
              min={rate.points}
              max={mostPoints}
              step={rate.points}
              value={points}
              onChange={(event) => choose(event.currentTarget.valueAsNumber)}
            />
            <Button aria-label={words.more} onClick={() => choose(points + rate.points)}>
              <Icon shape={Plus} />
            </Button>
          </fieldset>
        </>
      )}
      <form className="step-actions" method="dialog">
        {canSend && (
          <Button look="primary" aria-busy={isSending} onClick={convert}>
            {failure ? text.tryAgain : words.confirm}
          </Button>
        )}
        <Button type="submit" disabled={isSending}>
          {canSend ? text.cancel : text.done}
        </Button>
      </form>
    </Dialog>
  );
}
