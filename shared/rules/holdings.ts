export type Currency = "points" | "tokens";

/** What a player has of one currency. Also describes a change to that, with signed amounts. */
export interface Holdings {
  available: number;
  /** Earned, but held back for a while. */
  pending: number;
  /** Taken back after it was spent. Later earnings repay it. */
  owed: number;
}

/** Debt is repaid before anything becomes spendable. */
export function earn(holdings: Holdings, amount: number): Holdings {
  const repaid = Math.min(holdings.owed, amount);
  return { available: amount - repaid, pending: 0, owed: 0 - repaid };
}

export function spend(amount: number): Holdings {
  return { available: 0 - amount, pending: 0, owed: 0 };
}

export function hold(amount: number): Holdings {
  return { available: 0, pending: amount, owed: 0 };
}

export function release(holdings: Holdings, amount: number): Holdings {
  return { ...earn(holdings, amount), pending: 0 - amount };
}

/** Takes back what was earned. The part that is already spent becomes debt. */
export function takeBack(holdings: Holdings, amount: number): Holdings {
  const taken = Math.min(holdings.available, amount);
  return { available: 0 - taken, pending: 0, owed: amount - taken };
}

export function applyChange(holdings: Holdings, change: Holdings): Holdings {
  return {
    available: holdings.available + change.available,
    pending: holdings.pending + change.pending,
    owed: holdings.owed + change.owed,
  };
}
