import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { call } from "#shared/client/call.ts";
import { inThisTab } from "#shared/client/storage.ts";
import type { TicketEntry } from "#shared/contracts/tickets.ts";
import { signIn } from "#shared/flows/sign-in.ts";
import type { TicketAllowance } from "#shared/rules/ticket-allowance.ts";
import { normaliseTicket, type TicketFault, whyMalformed } from "#shared/rules/ticket-code.ts";
import { splitValidationCode } from "#shared/rules/ticket-scan.ts";
import type { View } from "./props.ts";
import { forget, isWaiting, queue, resume, type Stall, type Submission, submit } from "./ticket-queue.ts";
import { DRAFT, type Draft, type TicketForm } from "./use-ticket-form.ts";

/** A second press, or a scanner's second Enter, finds the form already emptied. That is no fault. */
const DOUBLE_PRESS_MS = 1000;
/** Whoever signs in later than this may not be the guest who pressed "Enter ticket", and must press it again. */
const SIGN_IN_MS = 15 * 60_000;

export interface Feedback {
  fault?: TicketFault;
  error?: string;
  isSigningIn?: boolean;
  /** The entry to celebrate in a dialog. */
  success?: TicketEntry;
}

export interface TicketEntryState {
  submissions: Submission[];
  stall: Stall | null | undefined;
  allowance: TicketAllowance | undefined;
  feedback: Feedback;
  setFeedback(feedback: Feedback): void;
  /** Enters what is in the form. */
  enter(): void;
  /** Puts a refused ticket back in the form. */
  edit(submission: Submission): void;
}

/** A ticket's way from the form to the queue, through sign-in if need be, and what its answer does to the screen. */
export function useTicketEntry(view: View, form: TicketForm, isStack: boolean): TicketEntryState {
  const { club, session, text, language, emit, formats } = view;
  const { submissions, stall } = useSyncExternalStore(queue.subscribe, queue.getState, queue.getState);
  const [feedback, setFeedback] = useState<Feedback>({});
  const [allowance, setAllowance] = useState<TicketAllowance>();
  const latest = useRef({ isStack, submittedAt: 0, playerTag: session?.playerTag }).current;
  latest.isStack = isStack;
  const playerTag = session?.playerTag;

  function edit({ id, ticket }: Submission): void {
    forget(id);
    form.fill(ticket);
    form.field("code")?.focus();
  }

  function onAnswer(submission: Submission): void {
    const { entry, problem } = submission;
    if (submission.playerTag !== latest.playerTag) return;
    // Whoever has gone on to the next ticket is not interrupted: the list tells them.
    const isIdle = !latest.isStack && !form.read().code && !queue.getState().submissions.some(isWaiting);
    if (entry) {
      setAllowance(entry.allowance);
      if (isIdle) setFeedback({ success: entry });
      emit("players-club-ticket-entered", { points: entry.points });
    } else if (problem) {
      if (isIdle) {
        edit(submission);
        setFeedback({ error: problem.title });
      }
      emit("players-club-error", { key: problem.key });
    }
  }

  function enter(): void {
    const ticket = splitValidationCode(normaliseTicket(form.read()), club.ticketFormats);
    if (!ticket.code && Date.now() - latest.submittedAt < DOUBLE_PRESS_MS) return;
    const fault = whyMalformed(ticket, club.ticketFormats);
    if (fault) {
      // A scanner ends the ticket number with Enter, before the validation number has had its turn.
      const isOnlyHalfway = fault.field !== "code" && !ticket.validationCode && form.field("code")?.matches(":focus");
      form.field(fault.field)?.focus();
      if (isOnlyHalfway) return;
      setFeedback({ fault });
      emit("players-club-error", { key: "ticket.malformed" });
    } else if (playerTag) {
      latest.submittedAt = Date.now();
      form.fill({ kind: ticket.kind, code: "", validationCode: "" });
      setFeedback({});
      submit(playerTag, ticket, language, onAnswer);
    } else {
      form.fill({ ...ticket, submittedAt: Date.now() });
      setFeedback({ isSigningIn: true });
      signIn(language).catch(() => setFeedback({ error: text.signInBlocked }));
    }
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: runs on arrival, and when the player changes
  useEffect(() => {
    const stored = inThisTab.get<Draft>(DRAFT);
    // A ticket's numbers are worth its points, so the next person at this screen never sees them.
    const draft = stored && (stored.playerTag ?? playerTag) === playerTag ? stored : null;
    const hasSignedOut = latest.playerTag && !playerTag;
    if (latest.playerTag && latest.playerTag !== playerTag) form.hide();
    latest.playerTag = playerTag;
    // Text typed before the script arrived wins over an older draft.
    if (form.read().code) form.fill(form.read());
    else if (draft) form.fill(draft);
    setAllowance(undefined);
    setFeedback({ isSigningIn: Boolean(hasSignedOut && submissions.some(isWaiting)) });
    if (!playerTag) return;

    resume(onAnswer);
    if (Date.now() - (draft?.submittedAt ?? 0) < SIGN_IN_MS) enter();
    call("GET /me/ticket-allowance", {}).then(
      ({ lockedUntil, ...left }) => {
        setAllowance((newer) => newer ?? left);
        if (lockedUntil) setFeedback({ error: text.lockedUntil(formats.time(lockedUntil)) });
      },
      // Every entry's answer carries the allowance too.
      () => {},
    );
  }, [playerTag]);

  return {
    submissions: submissions.filter((each) => each.playerTag === playerTag),
    ...{ stall, allowance, feedback, setFeedback, enter, edit },
  };
}
