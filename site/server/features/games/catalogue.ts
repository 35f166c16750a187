import { type Generated, type Insertable, type RawBuilder, type Selectable, sql } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import type { GameSummary, Prize } from "#shared/contracts/games.ts";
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
      /** The days on which its tickets can be entered. */
      startsOn: ClubDay | null;
      endsOn: ClubDay | null;
      /** The days on which it is on sale. Null for the same as the days of entry. */
      salesStartOn: ClubDay | null;
      salesEndOn: ClubDay | null;
      holdHours: Generated<number>;
      /** Null for the standard length of its kind of ticket. */
      ticketLength: number | null;
      validationLength: number | null;
      description: Localised | null;
      howToPlay: Localised | null;
      tags: Generated<Localised[]>;
      prizes: Generated<Prize[]>;
      /** Null for the largest of its prizes. */
      topPrizeCents: number | null;
      topPrizeType: Generated<"static" | "progressive">;
      overallOdds: number | null;
      mobileImageUrl: string | null;
      externalUrl: string | null;
      featured: Generated<boolean>;
      /** Whether the catalogue shows it. Its tickets can be entered either way. */
      active: Generated<boolean>;
      replaces: number | null;
      resultsMonths: number | null;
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

/** For a page that must list a game whether or not it is published. A draft goes by its number. */
export function publicSummaryOf(game: Game): GameSummary {
  if (game.active) return summaryOf(game);
  return { ...summaryOf(game), name: { en: `#${game.id}` }, priceCents: null, imageUrl: null };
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

/** The driver would send a list as a PostgreSQL array. */
function jsonList<Item>(list: Item[] | undefined): RawBuilder<Item[]> | undefined {
  return list && sql`${JSON.stringify(list)}::jsonb`;
}

/** Adds games, and updates those whose number is known. A member that is left out keeps its stored value. */
export async function saveGames(club: Club, games: NewGame[]): Promise<void> {
  await club.transaction(async (trx) => {
    for (const game of games.toSorted((first, second) => first.id - second.id)) {
      const row = { ...game, tags: jsonList(game.tags), prizes: jsonList(game.prizes) };
      await trx
        .insertInto("games")
        .values(row)
        .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
        .execute();
    }
    // The tags that a file brings, and their Spanish, join those that staff choose from.
    await sql`
      insert into tags (name)
      select distinct on (tag ->> 'en') tag from games, jsonb_array_elements(tags) as tag
      where id = any (${games.map(({ id }) => id)}) order by tag ->> 'en', tag ->> 'es'
      on conflict ((name ->> 'en')) do update set name = excluded.name
      where excluded.name ->> 'es' is not null and tags.name <> excluded.name`.execute(trx);
  });
  await catalogue.changed(club);
}
