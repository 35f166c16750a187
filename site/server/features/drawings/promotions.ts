import type { Generated, Insertable, Selectable } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import type { Localised } from "#shared/i18n/language.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    promotions: {
      id: Generated<number>;
      name: Localised;
      description: Localised;
      imageUrl: string | null;
      multiplier: number;
      constant: number;
      gameIds: number[];
    };
    drawings: { id: Generated<number>; promotionId: number; opensAt: Date; closesAt: Date; closedAt: Date | null };
  }
}

export type OpenDrawing = Selectable<Tables["promotions"]> & { drawingId: number; opensAt: Date; closesAt: Date };

export const unclosedDrawings = defineCache(
  "drawings",
  (club): Promise<OpenDrawing[]> =>
    club.db
      .selectFrom("drawings")
      .innerJoin("promotions", "promotions.id", "promotionId")
      .selectAll("promotions")
      .select(["drawings.id as drawingId", "opensAt", "closesAt"])
      .where("closedAt", "is", null)
      .where("closesAt", ">", club.now())
      .orderBy("closesAt")
      .orderBy("drawings.id")
      .execute(),
);

/** For each running promotion, the drawing that takes its entries now. Soonest to close first. */
export async function openDrawings(club: Club, now: Date): Promise<OpenDrawing[]> {
  const open = (await unclosedDrawings.get(club)).filter(({ opensAt, closesAt }) => opensAt <= now && now < closesAt);
  return open.filter((drawing, index) => open.findIndex(({ id }) => id === drawing.id) === index);
}

export async function addPromotion(club: Club, promotion: Insertable<Tables["promotions"]>): Promise<number> {
  return (await club.db.insertInto("promotions").values(promotion).returning("id").executeTakeFirstOrThrow()).id;
}

/** Safe to repeat: a promotion has one drawing for each opening time. */
export async function addDrawing(
  club: Club,
  drawing: { promotionId: number; opensAt: Date; closesAt: Date },
): Promise<void> {
  await club.db
    .insertInto("drawings")
    .values(drawing)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await unclosedDrawings.changed(club);
}
