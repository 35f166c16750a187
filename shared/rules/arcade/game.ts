import type { Localised } from "../../i18n/language.ts";
import type { Payout } from "../pay-table.ts";

export const ARCADE_WAGERS = [10, 20, 30, 40, 50, 60] as const;
export const TOP_MULTIPLIER = 5000;

export interface ArcadeGame {
  id: "CROSSWORD" | "PACMAN" | "CORGICASH" | "PINACOLADA" | "WWILLIE" | "SIZZLINGHOT";
  /** Under `widgets/games`. It also names the game's frame and its card art. */
  folder: string;
  name: Localised;
  summary: Localised;
  howToPlay: Localised;
  /** Amounts are whole multiples of the wager. Every table returns exactly 90%. */
  payTable: Payout[];
}
