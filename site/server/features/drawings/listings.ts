import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { type Paging, pageOfRows } from "#server/platform/database/newest-page.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ListedGame } from "#shared/contracts/games.ts";
import type { Winner } from "#shared/contracts/prizes.ts";
import type { PromotionSummary } from "#shared/contracts/promotions.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { type Game, listedGames } from "../games/index.ts";
import { listedDrawings } from "./open-drawings.ts";
import { summaryOf } from "./summaries.ts";

const STAGE_ORDER = { open: 0, upcoming: 1, closed: 2, drawn: 2 };

const isToClose = ({ stage }: PromotionSummary): boolean => stage === "open" || stage === "upcoming";

async function ticketDrawings(club: Club): Promise<PromotionSummary[]> {
  const now = club.now();
  return (await listedDrawings.get(club)).map((row) => summaryOf(row, now));
}

/** Each with its next drawing to close, or else its last. */
export async function listPromotions(
  club: Club,
  show: "open" | "progressive" | "fixed" | "all",
): Promise<PromotionSummary[]> {
  const isShown = ({ stage, progressive }: PromotionSummary): boolean =>
    show === "all" || (stage === "open" && show !== (progressive ? "fixed" : "progressive"));
  const closeOf = (drawing: PromotionSummary): number =>
    Date.parse(drawing.entriesCloseAt) * (isToClose(drawing) ? 1 : -1);
  return [...Map.groupBy(await ticketDrawings(club), ({ id }) => id).values()]
    .flatMap((drawings) => drawings.find(isToClose) ?? drawings.slice(-1))
    .filter(isShown)
    .sort(
      (first, second) =>
        STAGE_ORDER[first.stage] - STAGE_ORDER[second.stage] ||
        Number(second.featured) - Number(first.featured) ||
        closeOf(first) - closeOf(second) ||
        first.id - second.id,
    );
}

/** The drawings that a game's tickets enter now or will enter, soonest to close first. */
export async function gameDrawings(club: Club, game: Game): Promise<PromotionSummary[]> {
  const dayOf = (time: number): string => clubDay(new Date(time), club.settings.timeZone);
  const canEnter = ({ gameIds, entriesOpenAt, entriesCloseAt }: PromotionSummary): boolean =>
    game.takesEntries &&
    gameIds.includes(game.id) &&
    (!game.endsOn || game.endsOn >= dayOf(Math.max(Date.parse(entriesOpenAt), club.now().getTime()))) &&
    (!game.startsOn || game.startsOn <= dayOf(Date.parse(entriesCloseAt) - 1));
  return (await ticketDrawings(club)).filter(isToClose).filter(canEnter);
}

/** Those that take entries today come first. */
export async function promotionGames(club: Club, caller: Caller | null, id: number): Promise<ListedGame[]> {
  const promotion = await club.db
    .selectFrom("promotions")
    .select("gameIds")
    .where("id", "=", id)
    .where("state", "=", "published")
    .executeTakeFirst();
  const { gameIds } = promotion ?? refuse("promotion.unavailable");
  return (await listedGames(club, caller))
    .flatMap(({ listed }) => (gameIds.includes(listed.id) ? listed : []))
    .sort((first, second) => Number(second.takesEntries) - Number(first.takesEntries));
}

export async function listWinners(club: Club, paging: Paging): Promise<{ items: Winner[]; total: number }> {
  const winners = club.db
    .selectFrom("awards")
    .innerJoin("drawings", "drawings.id", "drawingId")
    .innerJoin("promotions", "promotions.id", "promotionId")
    .select(["drawingId", "name", "number", "prizeName", "valueCents", "awardedAt", "publicName"])
    .select(sql<string>`picks[pick + 1]`.as("pseudonym"))
    .where("status", "in", ["unclaimed", "claimed", "paid"])
    .orderBy("awardedAt", "desc")
    .orderBy("awards.id");
  const { items, total } = await pageOfRows(winners, paging);
  return { items: items.map((winner) => ({ ...winner, awardedAt: winner.awardedAt.toISOString() })), total };
}
