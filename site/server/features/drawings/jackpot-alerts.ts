import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { JackpotAlert } from "#shared/contracts/prizes.ts";
import { drawingLetters } from "#shared/i18n/drawing-letters.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { gamePath } from "#shared/rules/game-types.ts";
import { listedGames } from "../games/index.ts";
import { mailMarketing } from "../mail/index.ts";
import { MAILS_A_BATCH } from "./notice-batches.ts";
import { MAILING_MS_A_SWEEP } from "./notices.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    jackpotAlerts: { playerId: number; gameId: number; amountCents: number; isTold: boolean };
  }
}

const TOPIC = "BIG_JACKPOTS";

type JackpotGame = Omit<JackpotAlert, "amountCents"> & { path: string };

async function jackpotGames(club: Club): Promise<JackpotGame[]> {
  return (await listedGames(club, null))
    .filter(({ listed }) => listed.topPrizeType === "progressive" && !listed.statuses.includes("ended"))
    .map(({ listed }) => ({
      gameId: listed.id,
      name: listed.name,
      jackpotCents: listed.jackpot && listed.topPrizeCents,
      path: gamePath(listed),
    }));
}

export async function readJackpotAlerts(
  club: Club,
  playerId: number,
): Promise<{ items: JackpotAlert[]; total: number }> {
  const chosen = await club.db.selectFrom("jackpotAlerts").selectAll().where("playerId", "=", playerId).execute();
  const items = (await jackpotGames(club)).map(({ path, ...game }) => ({
    ...game,
    amountCents: chosen.find(({ gameId }) => gameId === game.gameId)?.amountCents ?? null,
  }));
  return { items, total: items.length };
}

/** An amount that the jackpot is past already waits for the next time that it climbs there. */
export async function saveJackpotAlerts(
  club: Club,
  playerId: number,
  alerts: { gameId: number; amountCents: number }[],
): Promise<void> {
  const games = await jackpotGames(club);
  const rows = alerts.map((alert) => {
    const { jackpotCents } = games.find(({ gameId }) => gameId === alert.gameId) ?? refuse("game.unavailable");
    return { ...alert, playerId, isTold: (jackpotCents ?? 0) >= alert.amountCents };
  });
  await club.transaction(async (trx) => {
    await trx.selectFrom("players").select("id").where("id", "=", playerId).forNoKeyUpdate().execute();
    await trx.deleteFrom("jackpotAlerts").where("playerId", "=", playerId).execute();
    if (rows.length > 0) await trx.insertInto("jackpotAlerts").values(rows).execute();
  });
}

/** Turns over a batch of the alerts that the jackpot has crossed, either way. Returns whether there may be more. */
function turnBatch(club: Club, { gameId, name, path }: JackpotGame, jackpotCents: number): Promise<boolean> {
  return club.transaction(async (trx) => {
    const { rows } = await sql<{ playerId: number; amountCents: number; isTold: boolean }>`
      update jackpot_alerts set is_told = not is_told where game_id = ${gameId} and player_id = any (array(
        select player_id from jackpot_alerts where game_id = ${gameId}
          and (not is_told and amount_cents <= ${jackpotCents} or is_told and amount_cents > ${jackpotCents})
        limit ${MAILS_A_BATCH} for update skip locked
      )) returning player_id, amount_cents, is_told`.execute(trx);
    const reached = new Map(rows.filter(({ isTold }) => isTold).map((row) => [row.playerId, row.amountCents]));
    await mailMarketing(club, trx, TOPIC, [...reached.keys()], ({ id, language }) => {
      const { jackpot: words, seeGame } = drawingLetters[language];
      const { money } = formatsFor(language, club.settings.timeZone);
      return {
        subject: words.subject(inLanguage(name, language), money(jackpotCents)),
        paragraphs: [words.body(money(reached.get(id) ?? 0))],
        action: { label: seeGame, path },
      };
    });
    return rows.length === MAILS_A_BATCH;
  });
}

/** One mail each time that a jackpot climbs to a player's amount. */
export async function sendJackpotAlerts(club: Club): Promise<void> {
  const stopAt = performance.now() + MAILING_MS_A_SWEEP;
  for (const game of await jackpotGames(club)) {
    if (game.jackpotCents === null) continue;
    while (performance.now() < stopAt && (await turnBatch(club, game, game.jackpotCents)));
  }
}
