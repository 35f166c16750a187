import { DAY_MS, MINUTE_MS } from "./club-time.ts";

export const MAX_DOCUMENT_MEGABYTES = 15;
export const MAX_DOCUMENT_BYTES = MAX_DOCUMENT_MEGABYTES * 1024 * 1024;
export const DOCUMENT_DAYS = 14;
export const DOCUMENTS_PER_DAY = 5;
export const REJECTION_REASONS = ["unreadable", "mismatch", "notAccepted", "duplicate"] as const;
export type RejectionReason = (typeof REJECTION_REASONS)[number];

/** A check of typed details by the provider, a scan on the provider's page, or a document for staff. */
export const ATTEMPT_KINDS = ["check", "scan", "document"] as const;
export type AttemptKind = (typeof ATTEMPT_KINDS)[number];
/** `duplicate` passed, but as someone who has another account. `expired` never got a verdict. */
export type AttemptStatus = "pending" | "passed" | "failed" | "duplicate" | "expired";

export interface Attempt {
  kind: AttemptKind;
  status: AttemptStatus;
  startedAt: Date;
}

export const IDENTITY_STATES = [
  "dataEntry",
  "inProgress",
  "verified",
  "error",
  "alreadyVerified",
  "dataExpired",
  "maxAttemptsReached",
  "manualEntry",
  "manualFailed",
  "inReview",
] as const;
export type IdentityState = (typeof IDENTITY_STATES)[number];

export interface IdentityFacts {
  isVerified: boolean;
  hasProvider: boolean;
  maxAttempts: number;
  /** Newest first. */
  attempts: Attempt[];
}

export interface IdentityStanding {
  state: IdentityState;
  attemptsLeft: number;
  /** What the player may start now. */
  open: AttemptKind[];
}

/** After this, a player whose check the provider has still not decided may turn to staff. */
const PATIENCE_MS = 15 * MINUTE_MS;
const WHILE_PENDING = { check: "inProgress", scan: "manualEntry", document: "inReview" } as const;

function stateAfter(last: Attempt | undefined, isExhausted: boolean): IdentityState {
  if (last?.status === "pending") return WHILE_PENDING[last.kind];
  if (last?.status === "duplicate") return "alreadyVerified";
  if (last?.status === "failed" && last.kind !== "check") return "manualFailed";
  if (last?.status === "failed") return isExhausted ? "maxAttemptsReached" : "error";
  // A pass that no longer holds: the details have changed since.
  return last ? "dataExpired" : "dataEntry";
}

/** Where a player stands. Only a verdict against them uses an attempt, and a pass gives all of them back. */
export function identityStanding(facts: IdentityFacts, now: Date): IdentityStanding {
  const { isVerified, hasProvider, maxAttempts, attempts } = facts;
  const passedAt = attempts.findIndex(({ status }) => status === "passed");
  const since = passedAt < 0 ? attempts : attempts.slice(0, passedAt);
  const lost = since.filter(({ status }) => status === "failed" || status === "duplicate");
  const count = (among: Attempt[], kind: AttemptKind): number => among.filter((each) => each.kind === kind).length;
  const attemptsLeft = hasProvider ? Math.max(0, maxAttempts - count(lost, "check")) : 0;
  if (isVerified) return { state: "verified", attemptsLeft, open: [] };

  const [last] = attempts;
  const state = stateAfter(last, attemptsLeft === 0);
  const isFree = last?.status !== "pending";
  const hasWaited = state === "inProgress" && now.getTime() - Number(last?.startedAt) >= PATIENCE_MS;
  // Staff can tell two people of one name and birthday apart, which the provider's verdict does not.
  const needsStaff = since.some(({ kind, status }) => status === "duplicate" || kind === "document");
  const isOpen = {
    check: isFree && attemptsLeft > 0,
    scan: isFree && hasProvider && attemptsLeft === 0 && count(lost, "scan") < maxAttempts,
    document: attemptsLeft === 0 || needsStaff || hasWaited,
  };
  return { state, attemptsLeft, open: ATTEMPT_KINDS.filter((kind) => isOpen[kind]) };
}

/** A provider bills for every attempt, and staff read every document, whatever the verdict. */
export function hasStartedTooMany({ attempts, maxAttempts }: IdentityFacts, kind: AttemptKind, now: Date): boolean {
  const recent = attempts.filter((each) => each.kind === kind && now.getTime() - each.startedAt.getTime() < DAY_MS);
  return recent.length >= (kind === "document" ? DOCUMENTS_PER_DAY : maxAttempts * 2);
}
