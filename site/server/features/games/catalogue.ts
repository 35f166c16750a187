import type { Generated, Insertable, Selectable } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import type { GameSummary } from "#shared/contracts/games.ts";
import type { Localised } from "#shared/i18n/language.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { type GameType, TICKET_KIND_OF } from "#shared/rules/game-types.ts";
import { STANDARD_FORMATS, type TicketFormat, type TicketKind } from "#shared/rules/ticket-code.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    games: {
      id: number;
      type: GameType;
      name: Localised;
      priceCents: number | null;
      imageUrl: string | null;
      takesEntries: Generated<boolean>;
      startsOn: ClubDay | null;
      endsOn: ClubDay | null;
      holdHours: Generated<number>;
      /** Null for the standard length of its kind of ticket. */
      ticketLength: number | null;
      validationLength: number | null;
    };
  }
}

export type Game = Selectable<Tables["games"]>;
export type NewGame = Insertable<Tables["games"]>;

export function ticketFormatOf(game: Game, kind: TicketKind): TicketFormat {
  const standard = STANDARD_FORMATS[kind];
  if (kind !== TICKET_KIND_OF[game.type]) return standard;
  return {
    kind,
    ticketLength: game.ticketLength ?? standard.ticketLength,
    validationLength: kind === "scratch" ? (game.validationLength ?? standard.validationLength) : 0,
  };
}

export function summaryOf({ id, name, type, priceCents, imageUrl }: Game): GameSummary {
  return { id, name, type, priceCents, imageUrl };
}

/** Every game, and every format that their tickets have. A lottery has hundreds of games, not millions. */
export const catalogue = defineCache("games", async (club) => {
  const games = await club.db.selectFrom("games").selectAll().orderBy("id").execute();
  const formats = [
    ...Object.values(STANDARD_FORMATS),
    ...games.map((game) => ticketFormatOf(game, TICKET_KIND_OF[game.type])),
  ];
  return {
    games: new Map(games.map((game) => [game.id, game])),
    ticketFormats: [...new Map(formats.map((format) => [JSON.stringify(format), format])).values()],
  };
});

/** Adds games, and updates those whose number is known. A member that is left out keeps its stored value. */
export async function saveGames(club: Club, games: NewGame[]): Promise<void> {
  await club.transaction(async (trx) => {
    for (const game of games.toSorted((first, second) => first.id - second.id)) {
      await trx
        .insertInto("games")
        .values(game)
        .onConflict((conflict) => conflict.column("id").doUpdateSet(game))
        .execute();
    }
  });
  await catalogue.changed(club);
}
