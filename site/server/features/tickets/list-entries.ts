import type { Club } from "#server/platform/club.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { catalogue } from "../games/index.ts";

export async function listTicketEntries(
  club: Club,
  playerId: number,
  query: DayRange & Paging,
): Promise<Answer<"GET /me/ticket-entries">> {
  const matching = club.db
    .selectFrom("ticketEntries")
    .select(["enteredAt", "gameId", "codeEnding", "priceCents", "points", "entryCount", "pendingUntil", "reversedAt"])
    .where("playerId", "=", playerId)
    .where(withinDays("enteredAt", query, club.settings.timeZone));
  const [{ items, total }, { games }] = await Promise.all([
    newestPage(matching, ["number"], query),
    catalogue.get(club),
  ]);
  const now = club.now();
  return {
    total,
    items: items.map(({ enteredAt, pendingUntil, reversedAt, ...entry }) => ({
      ...entry,
      gameName: games.get(entry.gameId)?.name ?? { en: String(entry.gameId) },
      enteredAt: enteredAt.toISOString(),
      pendingUntil: pendingUntil && pendingUntil > now && !reversedAt ? pendingUntil.toISOString() : null,
      reversedAt: reversedAt?.toISOString() ?? null,
    })),
  };
}
