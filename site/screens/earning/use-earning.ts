import { type RefObject, useEffect, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { problemIn, randomId } from "#shared/client/request.ts";
import { shareBalances } from "#shared/client/session.ts";
import { sessionStore } from "#shared/client/session-store.ts";
import type { ActivitySummary, Completion, ShownActivity } from "#shared/contracts/activities.ts";
import { signIn } from "#shared/flows/sign-in.ts";
import { earningText } from "#shared/i18n/earning.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { ActivityType } from "#shared/rules/activity-types.ts";
import type { Answers } from "#shared/rules/questions.ts";
import { type Faults, type FormState, useForm, type Values } from "../form/use-form.ts";
import { keepDraft, restoreDraft } from "./draft.ts";

export interface ScreenProps<Type extends ActivityType> {
  language: Language;
  isGuest: boolean;
  activity: ShownActivity<Type>;
}

type Send = (options: { language: Language; idempotencyKey: string }) => Promise<Completion>;

export interface Earning {
  language: Language;
  isGuest: boolean;
  form: FormState;
  cap: ActivitySummary["cap"];
  /** Where the player must accept terms first. */
  termsUrl: string | null;
  /** What the dialog is celebrating. */
  earned: Completion | null;
  dismiss(): void;
  /** Null if the visitor was sent to sign in. Asking the same again after a lost answer earns once. */
  send(asked: unknown, request: Send): Promise<Completion | null>;
  /** Sends the usual call. */
  complete(answers?: Answers): Promise<Completion | null>;
}

interface Steps {
  check?(values: Values<string>): Faults<string>;
  submit(earning: Earning, data: FormData): Promise<unknown>;
  /** In place of the activity's own. */
  termsUrl?: string | null | undefined;
}

/** What every activity's screen shares: signing in, terms, the cap, safe retries, balances and the points dialog. */
export function useEarning(
  { language, isGuest, activity }: Pick<Earning, "language" | "isGuest"> & { activity?: ActivitySummary | undefined },
  { check, submit, termsUrl = activity?.terms?.required ? activity.terms.url : null }: Steps,
): Earning {
  const [cap, setCap] = useState(activity?.cap ?? null);
  const [earned, setEarned] = useState<Completion | null>(null);
  const unanswered = useRef<{ asked: string; idempotencyKey: string }>(null);
  const dueTerms = cap?.limitReached ? null : termsUrl;

  const element = (): HTMLFormElement => (form.formProps.ref as RefObject<HTMLFormElement>).current;
  const form: FormState = useForm({
    language,
    check: (values) => ({
      ...check?.(values),
      acceptsTerms: Boolean(dueTerms) && !values.acceptsTerms && earningText[language].mustAccept,
    }),
    submit: () => submit(earning, new FormData(element())),
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => {
    if (!isGuest) restoreDraft(element());
    form.reread();
  }, []);

  function signInAndReturn(): null {
    keepDraft(element());
    void signIn(language);
    return null;
  }

  async function send(what: unknown, request: Send): Promise<Completion | null> {
    const playerTag = sessionStore.getState().session?.playerTag;
    if (!playerTag) return signInAndReturn();
    const asked = JSON.stringify(what);
    if (unanswered.current?.asked !== asked) unanswered.current = { asked, idempotencyKey: randomId() };
    try {
      const done = await request({ language, idempotencyKey: unanswered.current.idempotencyKey });
      unanswered.current = null;
      // A promo code may belong to another activity than this screen's.
      if (done.activityId === activity?.id) setCap(done.cap);
      // A new balance would give away a game's prize.
      if (done.revealId) return done;
      shareBalances(playerTag, done.balances);
      if (done.points > 0) setEarned(done);
      return done;
    } catch (failure) {
      const problem = problemIn(failure);
      if (problem && problem.status < 500) unanswered.current = null;
      if (problem?.key === "auth.required") return signInAndReturn();
      throw failure;
    }
  }

  function complete(answers: Answers = {}): Promise<Completion | null> {
    const acceptsTerms = new FormData(element()).has("acceptsTerms");
    const input = { params: { id: activity?.id ?? 0 }, body: { answers, acceptsTerms } };
    return send(input, (options) => call("POST /activities/{id}/completions", input, options));
  }

  const earning: Earning = {
    language,
    isGuest,
    form,
    cap,
    termsUrl: dueTerms,
    earned,
    dismiss: () => setEarned(null),
    send,
    complete,
  };
  return earning;
}
