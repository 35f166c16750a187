import { randomBytes } from "node:crypto";
import { addRevealGame } from "#server/features/reveals/index.ts";
import { addReward, addRewardCodes } from "#server/features/rewards/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { RewardDraft } from "#shared/contracts/reward-draft.ts";
import { addDays, clubInstant } from "#shared/rules/club-time.ts";
import { samplePromotionId } from "./reveals.ts";
import { SAMPLE_REWARDS, type SampleReward } from "./reward-catalogue.ts";

async function benefitOf(club: Club, { gives, title }: SampleReward): Promise<RewardDraft["benefit"]> {
  if (gives.type === "DRAW") {
    return {
      type: "DRAW",
      promotionId: await samplePromotionId(club, gives.promotionArt),
      entriesEach: gives.entriesEach,
    };
  }
  if (gives.type === "GAMEPLAY") {
    return { type: "GAMEPLAY", revealGameId: await addRevealGame(club, { name: title, payTable: gives.payTable }) };
  }
  return gives.type === "EXTERNAL" ? { type: "EXTERNAL" } : gives;
}

export async function seedRewards(club: Club): Promise<void> {
  const stored = await club.db.selectFrom("rewards").select("details").execute();
  for (const sample of SAMPLE_REWARDS) {
    const { art, gives, stock, endsInDays, ...content } = sample;
    const imageUrl = `/demo/art/rewards/${art}.svg`;
    if (stored.some(({ details }) => details.imageUrl === imageUrl)) continue;

    const end = endsInDays ? clubInstant(addDays(club.today(), endsInDays), "00:00", club.settings.timeZone) : null;
    const placing = { imageUrl, termsUrl: "/media/terms_conditions", endsAt: end?.toISOString() };
    const id = await addReward(
      club,
      { ...content, ...placing, state: "published", benefit: await benefitOf(club, sample) },
      stock,
    );
    if (gives.type !== "EXTERNAL") continue;
    const code = (): string => `${gives.codePrefix}-${randomBytes(4).toString("hex").toUpperCase()}`;
    await addRewardCodes(
      club,
      id,
      Array.from({ length: stock ?? 0 }, () => ({ code: code(), url: gives.url })),
    );
  }
}
