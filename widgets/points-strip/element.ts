import { type ElementDefinition, errorEvent } from "../runtime/element-definition.ts";

export const element = {
  tag: "players-club-points-strip",
  summary: "The player's points and tokens, kept current across widgets and tabs.",
  scope: "balances",
  heights: [58, 56],
  attributes: {},
  events: errorEvent,
  parts: {
    strip: "The whole strip.",
    balance: "One balance, with its unit.",
    button: "Sign in and Sign out.",
    notice: "A message.",
  },
  properties: {
    "--players-club-strip": "The strip's background.",
    "--players-club-on-strip": "Its text.",
  },
} as const satisfies ElementDefinition;
