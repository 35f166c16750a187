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
