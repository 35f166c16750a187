import type { Club } from "#server/platform/club.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ParsedInput } from "#shared/contracts/call.ts";
import type { Answer, Calls } from "#shared/contracts/index.ts";
import type { Reward, RewardCard } from "#shared/contracts/rewards.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { rewardStatus } from "#shared/rules/reward-status.ts";
import { rewardTabs } from "#shared/rules/reward-types.ts";
import { revealGame } from "../reveals/index.ts";
import { drawingFor, isFor, ownStatus, publishedReward, type StoredReward, storedRewards } from "./catalogue.ts";
import { readRedemptionFacts, standingOf } from "./redemption-facts.ts";

const LISTED_AFTER_END_MS = 7 * DAY_MS;

async function stockOf(club: Club): Promise<Map<number, number>> {
  const rows = await club.db.selectFrom("rewardStock").selectAll().execute();
  return new Map(rows.map(({ rewardId, remaining }) => [rewardId, remaining]));
}

async function cardOf(club: Club, reward: StoredReward, remaining: number | null, now: Date): Promise<RewardCard> {
  const { id, externalId, benefit, title, summary, imageUrl, cost, currency, featured, startsAt } = reward;
  const card = {
    id,
    externalId,
    type: benefit.type,
    title,
    summary,
    imageUrl,
    cost,
    currency,
    featured,
    startsAt,
    remaining,
  };
  const status = ownStatus(reward, now);
  if (benefit.type !== "DRAW" || status === "ENDED" || status === "COMING_SOON") {
    return { ...card, status, endsAt: reward.endsAt };
  }
  const drawing = await drawingFor(club, reward, now);
  if (!drawing) return { ...card, status: "COMING_SOON", startsAt: null, endsAt: reward.endsAt };
  const endsAt =
    reward.endsAt && new Date(reward.endsAt) < drawing.closesAt ? new Date(reward.endsAt) : drawing.closesAt;
  return { ...card, status: rewardStatus(now, null, endsAt), endsAt: endsAt.toISOString() };
}

function rankOf({ status, remaining, featured }: RewardCard): number {
  if (status === "ENDED") return 4;
  if (remaining === 0) return 3;
  if (status === "COMING_SOON") return 2;
  return featured ? 0 : 1;
}

export async function listRewards(
  club: Club,
  caller: Caller | null,
  query: ParsedInput<Calls["GET /rewards"]>["query"],
): Promise<Answer<"GET /rewards">> {
  const now = club.now();
  const { tabs } = club.settings.rewards;
  const [all, stock] = await Promise.all([storedRewards.get(club), stockOf(club)]);
  const offered = [...all.values()]
    .filter(
      ({ state, listed, currency, benefit }) =>
        state === "published" && listed && currency === query.currency && tabs.includes(benefit.type),
    )
    .filter(({ endsAt }) => !endsAt || now.getTime() < Date.parse(endsAt) + LISTED_AFTER_END_MS)
    .filter((reward) => isFor(club, reward, caller));
  const cards = await Promise.all(
    offered
      .filter(({ benefit }) => !query.type || benefit.type === query.type)
      .map((reward) => cardOf(club, reward, stock.get(reward.id) ?? null, now)),
  );
  cards.sort((first, second) => rankOf(first) - rankOf(second) || first.cost - second.cost || first.id - second.id);
  const offeredTypes = offered.map(({ benefit }) => benefit.type);
  return { ...pageOf(cards, query), tabs: rewardTabs(tabs, offeredTypes) };
}

export async function showReward(club: Club, caller: Caller | null, id: number): Promise<Reward> {
  const reward = await publishedReward(club, id);
  if (!isFor(club, reward, caller)) refuse("reward.unavailable");
  const { benefit, description, termsUrl } = reward;
  const now = club.now();
  const playerId = caller?.kind === "player" && caller.playerId;
  const facts = playerId ? await readRedemptionFacts(club, { playerId, reward, idempotency: null, now }) : null;
  const remaining = facts ? facts.stockRemaining : ((await stockOf(club)).get(id) ?? null);
  const drawing = await drawingFor(club, reward, now);
  const game = benefit.type === "GAMEPLAY" ? await revealGame(club, benefit.revealGameId) : null;
  return {
    ...(await cardOf(club, reward, remaining, now)),
    ...standingOf(club, reward, facts, now),
    description,
    termsUrl,
    drawing:
      drawing && benefit.type === "DRAW"
        ? { promotionId: drawing.id, name: drawing.name, entriesEach: benefit.entriesEach }
        : null,
    game: game && { currency: game.currency, payTable: game.payTable },
    couponDays: benefit.type === "COUPON" ? benefit.couponDays : null,
  };
}
