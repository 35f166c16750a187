/** So many points buy so many tokens, and nothing converts the other way. */
export interface ConversionRate {
  points: number;
  tokens: number;
}

/** The most of a balance that converts: whole steps only. */
export function convertiblePoints(balancePoints: number, rate: ConversionRate): number {
  return balancePoints - (balancePoints % rate.points);
}

export function tokensFor(points: number, rate: ConversionRate): number {
  return Math.floor(points / rate.points) * rate.tokens;
}

/** What a token history can be filtered by. */
export const TOKEN_HISTORY_TYPES = [
  "conversion",
  "purchase",
  "gameplay",
  "winnings",
  "sweepstakes",
  "dailyBonus",
  "other",
] as const;
export type TokenHistoryType = (typeof TOKEN_HISTORY_TYPES)[number];
