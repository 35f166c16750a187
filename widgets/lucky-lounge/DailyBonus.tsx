import { Check, Gift, X } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { problemIn, randomId } from "#shared/client/request.ts";
import { shareBalances } from "#shared/client/session.ts";
import { lasting } from "#shared/client/storage.ts";
import type { Lounge } from "#shared/contracts/lounge.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import type { View } from "./props.ts";

const SUCCESS_MS = 5000;
const CLOCK_SLACK_MS = 10_000;

interface DailyBonusProps {
  view: View;
  mine: NonNullable<Lounge["mine"]>;
  playerTag: string;
  onError(message: string): void;
}

/** A prompt until it is claimed or put off. Every state has the same height, so the page does not jump. */
export function DailyBonus({ view, mine: { today, nextBonusAt }, playerTag, onError }: DailyBonusProps): ReactNode {
  const { text, language, lobby, formats, tokens, emit, isLive } = view;
  const [stage, setStage] = useState<"waiting" | "claiming" | "cheering" | "claimed">("waiting");
  const [isDismissed, setDismissed] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const dismissal = `bonus-dismissed:${playerTag}`;
  const amount = tokens(lobby.dailyBonusTokens);
  useEffect(() => setDismissed(lasting.get(dismissal) === today), [dismissal, today]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: every `reload` does the same
  useEffect(() => {
    const waitMs = Date.parse(nextBonusAt ?? "") - Date.now();
    // The bounds leave out a device whose clock is not the club's.
    const timer = waitMs > 0 && waitMs < 2 * DAY_MS ? setTimeout(view.reload, waitMs + CLOCK_SLACK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [nextBonusAt]);

  async function claim(): Promise<void> {
    if (stage !== "waiting") return;
    setStage("claiming");
    onError("");
    try {
      const answer = await call("POST /daily-bonus", { body: {} }, { language, idempotencyKey: randomId() });
      shareBalances(playerTag, answer.balances);
      emit("players-club-bonus-claimed", { tokens: answer.tokens });
      box.current?.focus();
      setStage("cheering");
      setTimeout(() => setStage("claimed"), SUCCESS_MS);
    } catch (error) {
      const problem = problemIn(error);
      if (problem) emit("players-club-error", { key: problem.key });
      onError(problem?.title ?? text.bonus.failed);
      setStage("waiting");
    }
    view.reload();
  }

  function dismiss(): void {
    lasting.set(dismissal, today);
    box.current?.focus();
    setDismissed(true);
  }

  const isCheering = stage === "cheering" || (stage === "claimed" && !nextBonusAt);
  const isOpen = !isCheering && !nextBonusAt;
  const isPrompt = isOpen && !isDismissed;
  return (
    <div className={isPrompt || isCheering ? "bonus lit" : "bonus"} ref={box} tabIndex={-1}>
      <Icon shape={isOpen ? Gift : Check} />
      <p role="status">
        {isCheering ? text.bonus.claimed(amount) : nextBonusAt && text.bonus.next(formats.time(nextBonusAt))}
        {isPrompt && (
          <>
            <b>{text.bonus.title}</b> {text.bonus.offer(amount)}
          </>
        )}
      </p>
      {isOpen && (
        <Button look={isPrompt ? "primary" : "quiet"} disabled={!isLive} onClick={claim}>
          {isPrompt ? text.bonus.claim : text.bonus.claimLater(amount)}
        </Button>
      )}
      {isPrompt && (
        <Button look="quiet" aria-label={text.bonus.dismiss} disabled={!isLive} onClick={dismiss}>
          <Icon shape={X} />
        </Button>
      )}
    </div>
  );
}
