import type { Language } from "../i18n/language.ts";
import type { Currency } from "./holdings.ts";
import type { Payout } from "./pay-table.ts";

/** All that a game can say. No message carries a value, so none can set a prize. */
export const GAME_MESSAGES = ["ready", "start", "end", "replay", "exit", "relaunch", "mute", "unmute"] as const;
export type GameMessage = (typeof GAME_MESSAGES)[number];

/** A play that the server has already settled. */
export interface GameOutcome {
  currency: Currency;
  prize: number;
  wager: number | null;
  payTable: Payout[];
  /** Lays the board out, the same way each time. It has no bearing on the prize. */
  seed: number;
}

/** The host's answer to `ready`. It says nothing of who is playing. */
export interface GameConfig extends GameOutcome {
  type: "config";
  name: string;
  mode: "prize" | "fun" | "replay";
  language: Language;
  reducedMotion: boolean;
  /** Whether the player turned sound on in an earlier play. A frame has no storage of its own. */
  sound: boolean;
  /** Whether the host has another play to offer after this one. */
  canRelaunch: boolean;
}

export function gameMessageIn(data: unknown): GameMessage | undefined {
  const type = (data as { type?: unknown } | null | undefined)?.type;
  return GAME_MESSAGES.find((message) => message === type);
}
