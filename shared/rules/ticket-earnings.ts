/** Whole points for the price, then the bonus on those. A bonus of 100 percent changes nothing. */
export function ticketPoints(priceCents: number, pointsPerDollar: number, bonusPercent: number): number {
  const plain = Math.floor((priceCents * pointsPerDollar) / 100);
  return Math.floor((plain * bonusPercent) / 100);
}

export function ticketEntries(priceCents: number, promotion: { multiplier: number; constant: number }): number {
  return Math.floor((priceCents * promotion.multiplier) / 100) + promotion.constant;
}
