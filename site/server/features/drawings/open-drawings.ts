import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { scheduleDrawings } from "./schedule.ts";
import { selectSummaries } from "./summaries.ts";
import type { Drawing, Promotion } from "./tables.ts";

/** A promotion, whose `id` this is, with one of its drawings. */
export type OpenDrawing = Pick<
  Promotion,
  "id" | "kind" | "name" | "description" | "imageUrl" | "multiplier" | "constant" | "gameIds" | "prizes"
> &
  Pick<Drawing, "number" | "opensAt" | "closesAt" | "drawsAt"> & { drawingId: number };

export const unclosedDrawings = defineCache("drawings", async (club): Promise<OpenDrawing[]> => {
  const now = club.now();
  // A node that has been down must not take an entry before the first sweep has made its drawing.
  await scheduleDrawings(club, club.db, now);
  return club.db
    .selectFrom("drawings")
    .innerJoin("promotions", "promotions.id", "promotionId")
    .select(["promotions.id", "kind", "name", "description", "imageUrl", "multiplier", "constant", "gameIds", "prizes"])
    .select(["drawings.id as drawingId", "number", "opensAt", "closesAt", "drawsAt"])
    .where("drawnAt", "is", null)
    .where("closedAt", "is", null)
    .where("closesAt", ">", now)
    .orderBy("closesAt")
    .orderBy("drawings.id")
    .execute();
});

/** For each running promotion, of any kind, the drawing that takes its entries now. Soonest to close first. */
export async function openDrawings(club: Club, now: Date): Promise<OpenDrawing[]> {
  const seen = new Set<number>();
  return (await unclosedDrawings.get(club)).filter(({ id, number, opensAt, closesAt }) => {
    if (closesAt <= now || seen.has(id)) return false;
    seen.add(id);
    // A later drawing opens when the one before it closes, even where this node's clock is behind the closer's.
    return opensAt <= now || number > 1;
  });
}

const LISTED_FOR_MS = 90 * DAY_MS;

/** Ticket promotions' recent and coming drawings, soonest to close first. Every open page asks for their totals. */
export const listedDrawings = defineCache("listed drawings", (club) =>
  selectSummaries(club.db)
    .select(["promotions.id", "gameIds"])
    .where("kind", "=", "tickets")
    .where("closesAt", ">", new Date(club.now().getTime() - LISTED_FOR_MS))
    .orderBy("closesAt")
    .orderBy("drawings.id")
    .execute(),
);

/** Call once a change to a promotion or a drawing has committed. */
export async function drawingsChanged(club: Club): Promise<void> {
  await Promise.all([unclosedDrawings.changed(club), listedDrawings.changed(club)]);
}
