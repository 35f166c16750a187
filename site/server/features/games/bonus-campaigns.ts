import type { Generated, Insertable, Selectable } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import type { Localised } from "#shared/i18n/language.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    bonusCampaigns: {
      id: Generated<number>;
      name: Localised;
      /** 200 doubles the points. */
      percent: number;
      /** Null for every game. */
      gameIds: number[] | null;
      activityIds: Generated<number[]>;
      state: Generated<"draft" | "published">;
      startsAt: Date;
      endsAt: Date;
    };
  }
}

export type NewBonusCampaign = Insertable<Tables["bonusCampaigns"]>;
export type BonusCampaign = Selectable<Tables["bonusCampaigns"]>;

const campaigns = defineCache("bonus-campaigns", (club) =>
  club.db
    .selectFrom("bonusCampaigns")
    .selectAll()
    .where("state", "=", "published")
    .where("endsAt", ">", club.now())
    .orderBy("percent", "desc")
    .execute(),
);

const isRunning = ({ startsAt, endsAt }: BonusCampaign, now: Date): boolean => startsAt <= now && now < endsAt;

/** Campaigns do not stack: the best one that is running applies. */
export async function bestBonus(club: Club, gameId: number, now: Date): Promise<BonusCampaign | undefined> {
  return (await campaigns.get(club)).find((each) => isRunning(each, now) && (each.gameIds?.includes(gameId) ?? true));
}

export type ActivityBonuses = (activityId: number, now: Date) => BonusCampaign | undefined;

/** The same for activities, as a function that can be asked inside a transaction. */
export async function activityBonuses(club: Club): Promise<ActivityBonuses> {
  const all = await campaigns.get(club);
  return (activityId, now) => all.find((each) => isRunning(each, now) && each.activityIds.includes(activityId));
}

export async function addBonusCampaign(club: Club, campaign: NewBonusCampaign): Promise<number> {
  const { id } = await club.db.insertInto("bonusCampaigns").values(campaign).returning("id").executeTakeFirstOrThrow();
  await campaigns.changed(club);
  return id;
}

export async function changeBonusCampaign(club: Club, id: number, campaign: NewBonusCampaign): Promise<void> {
  await club.db.updateTable("bonusCampaigns").set(campaign).where("id", "=", id).execute();
  await campaigns.changed(club);
}
