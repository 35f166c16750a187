import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { validated } from "#server/platform/validated.ts";
import type { NewPromotion } from "#shared/contracts/promotion-records.ts";
import type { RewardDraft } from "#shared/contracts/reward-draft.ts";
import {
  type SweepstakesDraft,
  type SweepstakesRecord,
  sweepstakesDraft,
} from "#shared/contracts/sweepstakes-draft.ts";
import { changePromotion, drawingsChanged, insertPromotion } from "../drawings/index.ts";
import { changeReward, insertReward, storedRewards } from "../rewards/index.ts";
import { storedSweepstakes } from "./catalogue.ts";

function partsOf(club: Club, draft: SweepstakesDraft): [NewPromotion, Omit<RewardDraft, "benefit">] {
  const { rules, prizes, schedule, endsOn, ...reward } = validated(sweepstakesDraft, draft);
  const { state, title, summary, imageUrl, featured, cost } = reward;
  const { tokensPerDay } = club.settings.rewards;
  if (cost > tokensPerDay) {
    refuse("request.invalid", { field: "cost", detail: `Must be within the daily limit of ${tokensPerDay} tokens` });
  }
  return [
    { kind: "tokens", state, name: title, description: summary, imageUrl, featured, rules, prizes, schedule, endsOn },
    { ...reward, currency: "tokens" },
  ];
}

/** From here on, its drawings open, close and are drawn by themselves. Returns its id. */
export async function addSweepstakes(club: Club, draft: SweepstakesDraft): Promise<number> {
  const [promotion, reward] = partsOf(club, draft);
  const id = await club.transaction(async (trx) => {
    const promotionId = await insertPromotion(club, trx, promotion);
    return insertReward(trx, { ...reward, benefit: { type: "DRAW", promotionId, entriesEach: 1 } });
  });
  await Promise.all([drawingsChanged(club), storedRewards.changed(club)]);
  return id;
}

/** Drafts too, newest first. A reward that sells entries in another kind of promotion is edited as a reward. */
export async function sweepstakesDrafts(
  club: Club,
): Promise<{ id: number; promotionId: number; draft: SweepstakesRecord }[]> {
  storedRewards.drop(club);
  const promotions = await club.db
    .selectFrom("promotions")
    .select(["id", "rules", "prizes", "schedule", "endsOn"])
    .where("kind", "=", "tokens")
    .execute();
  const termsOf = new Map(promotions.map(({ id, ...terms }) => [id, terms]));
  return (await storedSweepstakes(club))
    .flatMap(({ id, benefit: { promotionId }, state, title, summary, imageUrl, featured, cost }) => {
      const terms = termsOf.get(promotionId);
      return terms ? { id, promotionId, draft: { state, title, summary, imageUrl, featured, cost, ...terms } } : [];
    })
    .sort((first, second) => second.id - first.id);
}

/** Its rules, prizes and schedule freeze at the first entry. */
export async function changeSweepstakes(club: Club, id: number, changes: Partial<SweepstakesDraft>): Promise<void> {
  const before = (await sweepstakesDrafts(club)).find((each) => each.id === id) ?? refuse("reward.unavailable");
  const [promotion, reward] = partsOf(club, { ...before.draft, ...changes });
  // The promotion goes first, since only it can still be refused.
  // Once it has been published, its drawings go on, so that entries already made are drawn.
  const { state, ...terms } = promotion;
  await changePromotion(club, before.promotionId, state === "published" ? promotion : terms);
  await changeReward(club, id, reward);
}
