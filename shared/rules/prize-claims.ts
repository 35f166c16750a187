import { DAY_MS } from "./club-time.ts";

export const PAYMENT_CHECKS = ["eligibility", "tax-form", "debt-set-off"] as const;
export type PaymentCheck = (typeof PAYMENT_CHECKS)[number];

const REMIND_WITH_DAYS_LEFT = [173, 150, 90, 30, 7, 1];

/** When an unclaimed prize next needs attention: its next reminder, or else its deadline. */
export function nextClaimStep(claimBy: Date, now: Date): Date {
  const reminders = REMIND_WITH_DAYS_LEFT.map((days) => new Date(claimBy.getTime() - days * DAY_MS));
  return reminders.find((reminder) => reminder > now) ?? claimBy;
}

/** What "paid" needs. A win that is flagged for staff needs its eligibility looked at, however small. */
export function paymentNeeds(
  { valueCents, isFlagged }: { valueCents: number; isFlagged: boolean },
  checksFromCents: number,
): { checks: readonly PaymentCheck[]; approvers: number } {
  if (valueCents >= checksFromCents) return { checks: PAYMENT_CHECKS, approvers: 2 };
  return { checks: isFlagged ? ["eligibility"] : [], approvers: 1 };
}
