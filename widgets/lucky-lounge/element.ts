import { type ElementDefinition, errorEvent } from "../runtime/element-definition.ts";

export const element = {
  tag: "players-club-lucky-lounge",
  summary: "The Lucky Lounge: arcade games played with tokens, the daily bonus and sweepstakes.",
  scope: "arcade",
  heights: [2100, 1730],
  attributes: {
    game: {
      type: "string",
      choices: ["CROSSWORD", "PACMAN", "CORGICASH", "PINACOLADA", "WWILLIE", "SIZZLINGHOT"],
      doc: "Shows this one game in place of the lobby. A vendor's game goes by its own id.",
    },
  },
  events: {
    "players-club-game-played": {
      detail: { gameId: "string", wager: "integer", prize: "integer" },
      doc: "Fires once for each play for a prize, when its game ends or is closed.",
    },
    "players-club-bonus-claimed": { detail: { tokens: "integer" }, doc: "Fires when the daily bonus is claimed." },
    ...errorEvent,
  },
  parts: {
    lounge: "The whole widget.",
    heading: "Its title.",
    wallet: "The balance and the daily bonus.",
    card: "One game or sweepstakes in the lobby.",
    details: "The game that is open.",
    button: "Any button.",
    notice: "A message.",
    dialog: "The tour, a game and the reminder.",
  },
} as const satisfies ElementDefinition;
