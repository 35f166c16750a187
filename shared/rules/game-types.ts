import type { TicketKind } from "./ticket-code.ts";

export const GAME_TYPES = ["instant", "fastPlay", "draw", "quickDraw"] as const;
export type GameType = (typeof GAME_TYPES)[number];

/** The tab of the entry form that takes each type's tickets. Fast play tickets come from the same terminals as draw tickets. */
export const TICKET_KIND_OF: Record<GameType, TicketKind> = {
  instant: "scratch",
  fastPlay: "draw",
  draw: "draw",
  quickDraw: "quickCard",
};

/** The numbers by which addresses such as `/games/types/1` know the types. */
export const GAME_TYPE_IDS: Record<GameType, number> = { instant: 1, fastPlay: 5, draw: 2, quickDraw: 7 };

export function gamePath({ id, type }: { id: number; type: GameType }): string {
  if (type === "draw") return `/games-draw/${id}`;
  return type === "quickDraw" ? `/games-quick-draw/${id}` : `/games/${id}`;
}
