import type { Club } from "#server/platform/club.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { messageOfTheHour, occasionOf, partOfDay } from "#shared/rules/greeting.ts";
import { liveContent } from "./live-content.ts";

export async function greet(club: Club, playerId: number | null): Promise<Answer<"GET /greeting">> {
  const { timeZone, greeting } = club.settings;
  const now = club.now();
  const player =
    playerId === null
      ? undefined
      : await club.db
          .selectFrom("players")
          .select(["firstName", "birthDate", "registeredAt"])
          .where("id", "=", playerId)
          .executeTakeFirst();
  const occasion = player ? occasionOf(player, now, timeZone) : null;
  const everyday = player && messageOfTheHour(await liveContent(club, "greeting"), now);
  return {
    partOfDay: partOfDay(now, timeZone),
    firstName: player && greeting.showFirstName ? player.firstName : null,
    occasion,
    message: occasion ? greeting[`${occasion}Message`] : (everyday?.message ?? null),
    font: greeting.font,
  };
}
