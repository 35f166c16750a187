import { type ReactNode, useEffect, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { clubOrigin } from "#shared/client/club-origin.ts";
import { problemIn } from "#shared/client/request.ts";
import type { Reward } from "#shared/contracts/rewards.ts";
import { withClearance } from "#shared/flows/with-clearance.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { Unanswered } from "../runtime/Unanswered.tsx";
import { useAnswer } from "../runtime/use-answer.ts";
import { useOnDemand } from "../runtime/use-on-demand.ts";
import { Facts } from "./Facts.tsx";
import { loadReward } from "./load-reward.ts";
import type { View } from "./props.ts";
import { Cost, isOnOffer, Picture } from "./reward-parts.tsx";

interface DetailsProps {
  view: View;
  rewardId: number;
  /** The player has just come back from signing in, which they began by pressing Redeem. */
  isResumed: boolean;
}

export function Details({ view, rewardId, isResumed }: DetailsProps): ReactNode {
  const { text, language, session, initial, formats, club, emit, addStyles } = view;
  const playerTag = session?.playerTag;
  const asked = useAnswer(
    `${playerTag}`,
    () => loadReward((name, input) => call(name, input, { language }), rewardId, Boolean(session)),
    initial?.details,
  );
  const [open, setOpen] = useState<{ toRedeem?: Reward; redemptionId?: string; error?: string; isBusy?: boolean }>({});
  const article = useRef<HTMLElement>(null);
  const dialogs = useOnDemand(
    () => import("./redeem/Redeem.tsx"),
    open.isBusy || open.toRedeem || open.redemptionId,
    addStyles,
    () => setOpen({ error: text.failed }),
  );
  const onRefusal = (key: string): void => emit("players-club-error", { key });

  async function begin(): Promise<void> {
    if (open.isBusy || !article.current) return;
    setOpen({ isBusy: true });
    try {
      const remember = { name: "reward", value: rewardId };
      const toRedeem = await withClearance({ language, from: article.current, remember, onRefusal }, async () => {
        await call("GET /clearance", { query: {} }, { language });
        return call("GET /rewards/{id}", { params: { id: rewardId } }, { language });
      });
      setOpen(toRedeem ? { toRedeem } : {});
    } catch (error) {
      const problem = problemIn(error);
      if (problem) onRefusal(problem.key);
      setOpen({ error: problem?.title ?? text.failed });
    }
  }

  const isShown = Boolean(asked.value);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once the reward is on show
  useEffect(() => {
    if (isResumed && isShown) void begin();
  }, [isResumed, isShown]);
  // A coupon must not stay on a shared screen once its owner has gone.
  useEffect(() => (playerTag ? () => setOpen({}) : undefined), [playerTag]);

  if (!asked.value) return <Unanswered {...{ view, asked }} />;
  const { reward } = asked.value;
  const mine = session ? asked.value.mine : [];
  const { termsUrl, frequencyCap, description } = reward;
  const [Heading, Subheading] = initial ? (["h1", "h2"] as const) : (["h3", "h4"] as const);
  // The page of a sweepstakes offers its free entry.
  const hasMoreOnItsPage = description || reward.currency === "tokens";
  const isCapped = frequencyCap?.limitReached;
  const isShort = (session?.balances?.[reward.currency] ?? Infinity) < reward.cost;
  const linkTo = (url: string, label: string): ReactNode => (
    <a href={initial ? url : new URL(url, clubOrigin).href} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
  const close = (): void => {
    // One dialog has replaced another, so the browser no longer knows where focus came from.
    if (open.toRedeem) article.current?.focus({ preventScroll: true });
    setOpen({});
    asked.reload();
  };

  return (
    <article ref={article} className="details" part="details" tabIndex={-1}>
      <Picture {...{ view, reward }} />
      <div className="words">
        <p className="kind">{text.types[reward.type]}</p>
        <Heading className="title">{inLanguage(reward.title, language)}</Heading>
        <p>{inLanguage(reward.summary, language)}</p>
        <Facts {...{ view, reward }} />
        <Cost {...{ view, reward }} />
        {isCapped && <Notice>{text.capReached}</Notice>}
        {open.error && <Notice isError>{open.error}</Notice>}
        {isOnOffer(reward) && (
          <Button look="primary" disabled={isCapped || isShort} aria-busy={open.isBusy} onClick={begin}>
            {session ? text.redeem : text.signInToRedeem}
          </Button>
        )}
        {termsUrl && linkTo(termsUrl, text.terms)}
        {!initial && hasMoreOnItsPage && linkTo(`/rewards/${rewardId}?lang=${language}`, text.fullDetails)}
      </div>
      {mine.length > 0 && (
        <div className="mine">
          <Subheading>{text.yours}</Subheading>
          <ul>
            {mine.map(({ id, quantity, redeemedAt }) => (
              <li key={id}>
                <span
                  id={id}
                >{`${formats.dayAndTime(redeemedAt)}${quantity > 1 ? ` (× ${formats.number(quantity)})` : ""}`}</span>
                <Button aria-describedby={id} onClick={() => setOpen({ redemptionId: id })}>
                  {text.open}
                </Button>
              </li>
            ))}
          </ul>
        </div>
      )}
      {dialogs && open.toRedeem && <dialogs.Redeem view={view} reward={open.toRedeem} onClose={close} />}
      {dialogs && open.redemptionId && (
        <dialogs.ReceiptDialog
          language={language}
          timeZone={club.timeZone}
          redemptionId={open.redemptionId}
          onClose={close}
        />
      )}
    </article>
  );
}
