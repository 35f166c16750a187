// Tickets go to the club one at a time, in order. Each is stored until the club has answered, with
// the key that makes sending it again safe, so that neither a lost signal nor a closed tab loses it.
import { createStore } from "zustand/vanilla";
import { call } from "#shared/client/call.ts";
import { problemIn, randomId } from "#shared/client/request.ts";
import { refreshSession, shareBalances } from "#shared/client/session.ts";
import { sessionStore } from "#shared/client/session-store.ts";
import { lasting } from "#shared/client/storage.ts";
import type { Problem } from "#shared/contracts/refusals.ts";
import type { TicketEntry } from "#shared/contracts/tickets.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { TicketNumbers } from "#shared/rules/ticket-code.ts";

export interface Submission {
  /** Sorts by time, and serves as the idempotency key. */
  id: string;
  /** Only the player who submitted a ticket sees or sends it. */
  playerTag: string;
  ticket: TicketNumbers;
  language: Language;
  entry?: TicketEntry;
  problem?: Problem;
}

/** Why tickets wait: the club's own words, or none if it cannot be reached. */
export interface Stall {
  title?: string | undefined;
}

export type OnAnswer = (submission: Submission) => void;

const STORED = "ticket:";
const RETRY_MS = 3000;

export const queue = createStore<{ submissions: Submission[]; stall?: Stall | null }>(() => ({ submissions: [] }));
export const isWaiting = ({ entry, problem }: Submission): boolean => !entry && !problem;

const listeners = new Map<string, OnAnswer>();
let isSending = false;
let retry: ReturnType<typeof setTimeout> | undefined;

export function forget(id: string): void {
  queue.setState(({ submissions }) => ({ submissions: submissions.filter((each) => each.id !== id) }));
}

/** After a stall, the ticket must be sent again. */
async function send({ id, playerTag, ticket, language }: Submission): Promise<Partial<Submission> & { stall?: Stall }> {
  try {
    const entry = await call("POST /ticket-entries", { body: ticket }, { idempotencyKey: id, language });
    shareBalances(playerTag, entry.balances);
    return { entry };
  } catch (error) {
    const problem = problemIn(error);
    if (problem?.key === "club.outage") void refreshSession();
    const mustWait = !problem || problem.status >= 500 || /^auth\.required|rateLimited/.test(problem.key);
    return mustWait ? { stall: { title: problem?.title } } : { problem };
  }
}

async function sendWaiting(): Promise<void> {
  const playerTag = sessionStore.getState().session?.playerTag;
  const next = queue.getState().submissions.find((each) => isWaiting(each) && each.playerTag === playerTag);
  if (isSending || !next) return;
  isSending = true;
  const { stall = null, ...answer } = await send(next);
  isSending = false;

  const settled = { ...next, ...answer };
  queue.setState(({ submissions }) => ({
    stall,
    submissions: submissions.map((each) => (each.id === next.id ? settled : each)),
  }));
  if (!stall) {
    lasting.set(STORED + next.id, null);
    listeners.get(next.id)?.(settled);
    listeners.delete(next.id);
  }
  clearTimeout(retry);
  retry = setTimeout(sendWaiting, stall ? RETRY_MS : 0);
}

function add(submission: Submission, onAnswer: OnAnswer): void {
  listeners.set(submission.id, onAnswer);
  const { submissions } = queue.getState();
  if (!submissions.some(({ id }) => id === submission.id))
    queue.setState({ submissions: [...submissions, submission] });
}

export function submit(playerTag: string, ticket: TicketNumbers, language: Language, onAnswer: OnAnswer): void {
  const submission = { id: Date.now() + randomId(), playerTag, ticket, language };
  lasting.set(STORED + submission.id, submission);
  add(submission, onAnswer);
  void sendWaiting();
}

/** Takes up what an earlier page, or a sign-in that ended, left unsent. */
export function resume(onAnswer: OnAnswer): void {
  for (const key of lasting.keys().sort()) {
    const submission = key.startsWith(STORED) && lasting.get<Submission>(key);
    if (submission) add(submission, onAnswer);
  }
  void sendWaiting();
}
