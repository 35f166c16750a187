export const MAX_ADJUSTMENT = 10_000_000;
/** What one person has moved without approval counts toward the threshold for this long. */
export const UNAPPROVED_DAYS = 30;

interface AdjustmentFacts {
  /** Negative to take away. */
  amount: number;
  /** Moved either way on this balance lately, by any staff, with no second person. */
  unapproved: number;
  threshold: number;
  isExcluded: boolean;
}

/**
 * Earlier adjustments count, so that a large one cannot be made in small parts. A gift to a player who has
 * excluded themselves may be a correction, but it may also be an inducement, so it is never one person's call.
 */
export function needsApproval({ amount, unapproved, threshold, isExcluded }: AdjustmentFacts): boolean {
  return unapproved + Math.abs(amount) > threshold || (isExcluded && amount > 0);
}
