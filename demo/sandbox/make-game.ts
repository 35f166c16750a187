import { randomInt } from "node:crypto";
import { saveGames } from "#server/features/games/index.ts";
import { addKey } from "#server/features/keys/index.ts";
import { saveDrawSetup } from "#server/features/results/index.ts";
import type { Club } from "#server/platform/club.ts";

interface Order {
  type: "draw" | "quickDraw";
  numbers: number;
  max: number;
  bonusMax?: number | null | undefined;
}

/** A game with rules and a key for its feed, and no results or schedule. */
export async function makeGame(club: Club, order: Order): Promise<{ id: number; feedKey: string }> {
  const id = randomInt(100_000, 1_000_000);
  // A key's name is unique, so making it first also reserves the game's number.
  const feedKey = await addKey(club, `Feed of sandbox game ${id}`, { onlyGameId: id });
  if (!feedKey) return makeGame(club, order);

  const { type, numbers: count, max, bonusMax } = order;
  const name = { en: `Sandbox game ${id}`, es: `Juego de prueba ${id}` };
  await saveGames(club, [{ id, type, name, priceCents: 100 }]);
  const bonus = bonusMax ? { min: 1, max: bonusMax } : null;
  // Numbers up to 9 are digits.
  const repeats = max === 9;
  await saveDrawSetup(club, id, { rules: [{ from: null, count, min: repeats ? 0 : 1, max, bonus, repeats }] });
  return { id, feedKey };
}
