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
  /** With a wager, our games are given its amounts as multiples of it. */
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

/** Where the club's own games are served. Any other frame is a vendor's. */
export const OWN_FRAMES = "/game-frames/";
/** A vendor's game takes its top prize to be this many wagers. */
const VENDOR_TOP_MULTIPLIER = 50;

/** The wager and table as this frame understands them. A vendor's amounts are in tokens, as the prize is. */
export function stakeFor(frameUrl: string, { wager, payTable }: GameOutcome): Pick<GameOutcome, "wager" | "payTable"> {
  if (wager === null || frameUrl.startsWith(OWN_FRAMES)) return { wager, payTable };
  const inTokens = payTable.map(({ amount, weight }) => ({ amount: amount * wager, weight }));
  return { wager: Math.max(...inTokens.map(({ amount }) => amount)) / VENDOR_TOP_MULTIPLIER, payTable: inTokens };
}

export function gameMessageIn(data: unknown): GameMessage | undefined {
  const type = (data as { type?: unknown } | null | undefined)?.type;
  return GAME_MESSAGES.find((message) => message === type);
}
