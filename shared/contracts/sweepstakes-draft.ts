import { z } from "zod";
import { promotionRecord } from "./promotion-records.ts";
import { rewardDraft } from "./reward-draft.ts";

export const MAX_SWEEPSTAKES_PRIZE_CENTS = 1_000_000;

const { state, title, summary, imageUrl, cost, featured } = rewardDraft.shape;
const { rules, prizes, schedule, endsOn } = promotionRecord.shape;

/** A sweepstakes as staff write it. It is stored as a promotion, and a reward that sells its entries for tokens. */
export const sweepstakesDraft = z.strictObject({
  state,
  title,
  summary,
  imageUrl,
  featured,
  cost: cost.describe("Tokens for one entry."),
  prizes: prizes.refine(
    (all) => all.every(({ valueCents }) => valueCents <= MAX_SWEEPSTAKES_PRIZE_CENTS),
    "A prize must be worth at most $10,000",
  ),
  schedule,
  endsOn,
  rules,
});
export type SweepstakesDraft = z.input<typeof sweepstakesDraft>;
export type SweepstakesRecord = z.output<typeof sweepstakesDraft>;
