import { randomUUID } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import { defineStep, type Step } from "#server/platform/database/guarded-write.ts";
import type { Localised } from "#shared/i18n/language.ts";
import { withBonus } from "#shared/rules/activity-types.ts";
import { type ClubDay, clubDay } from "#shared/rules/club-time.ts";
import { earn } from "#shared/rules/holdings.ts";
import type { BonusCampaign } from "../games/index.ts";
import { holdingsOf, pointsExpiry, postStep, type Wallet, walletAfter } from "../ledger/index.ts";
import type { Activity } from "./activities.ts";

interface CompletionRow {
  playerId: number;
  completedAt: Date;
  id: string;
  activityId: number;
  day: ClubDay;
  points: number;
  bonusPoints: number;
  /** Of the terms that the player accepted, where the activity required that. */
  termsVersion: string | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    activityCompletions: CompletionRow & { reversedAt: Date | null };
  }
}

const addCompletion = defineStep<CompletionRow>(
  "record",
  {
    playerId: "bigint",
    completedAt: "timestamptz",
    id: "uuid",
    activityId: "integer",
    day: "date",
    points: "integer",
    bonusPoints: "integer",
    termsVersion: "text",
  },
  `insert into activity_completions
  select player_id, completed_at, id, activity_id, day, points, bonus_points, terms_version from given`,
);

export const completionSourceKey = (completionId: string): string => `activity:${completionId}`;

export interface Award {
  points: number;
  /** The campaign that raised them. */
  bonus: Localised | null;
  steps: Step[];
  /** As it stands after the steps. */
  wallet: Wallet;
}

/** The only way in which an activity pays: its points and its completion, as steps for the caller's write. */
export function award(
  club: Club,
  wallet: Wallet,
  { id: activityId, details }: Activity,
  { plainPoints = details.points, bonus, now }: { plainPoints?: number; bonus: BonusCampaign | undefined; now: Date },
): Award {
  const [id, day] = [randomUUID(), clubDay(now, club.settings.timeZone)];
  const points = withBonus(plainPoints, bonus?.percent);
  const bonusPoints = points - plainPoints;
  const termsVersion = details.terms?.required ? details.terms.version : null;
  const record = addCompletion({
    playerId: wallet.playerId,
    completedAt: now,
    id,
    activityId,
    day,
    points,
    bonusPoints,
    termsVersion,
  });
  if (points === 0) return { points, bonus: null, steps: [record], wallet };

  const change = earn(holdingsOf(wallet, "points"), points);
  const posting = postStep(wallet, {
    currency: "points",
    change,
    reason: "activity",
    counterAccount: `activity:${activityId}`,
    sourceKey: completionSourceKey(id),
    occurredAt: now,
    expiresOn: pointsExpiry(club, day),
  });
  return {
    points,
    bonus: bonus && bonusPoints > 0 ? bonus.name : null,
    steps: [posting, record],
    wallet: walletAfter(wallet, "points", change),
  };
}
