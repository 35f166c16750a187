import { type ElementDefinition, errorEvent } from "../runtime/element-definition.ts";

export const element = {
  tag: "players-club-quick-draw",
  summary: "A game's latest draw, live, and the time to the next.",
  heights: [975, 710],
  attributes: {
    game: { type: "integer", doc: "The game's number." },
    layout: {
      type: "string",
      choices: ["card", "display"],
      default: "card",
      doc: "`display` fills a screen, and has no controls.",
    },
    "past-draws": { type: "integer", default: 5, doc: "Earlier draws to list, up to 20." },
  },
  events: {
    "players-club-result": {
      detail: { drawNumber: "integer", numbers: "integer[]" },
      doc: "Fires for the first draw shown, each new one, and a correction of the latest.",
    },
    ...errorEvent,
  },
  parts: {
    card: "The whole widget.",
    board: "The dark panel.",
    ball: "One drawn number.",
    countdown: "The time to the next draw.",
    status: "Whether the board is live.",
    button: "Any button.",
    notice: "A message.",
  },
  properties: {
    "--players-club-board": "The background of the dark panel.",
    "--players-club-ball": "A drawn number. By default, the accent.",
    "--players-club-on-ball": "Its digits.",
  },
} as const satisfies ElementDefinition;
