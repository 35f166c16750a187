import { type ElementDefinition, errorEvent } from "../runtime/element-definition.ts";

export const element = {
  tag: "players-club-points-strip",
  summary: "The player's points and tokens, kept current across widgets and tabs.",
  attributes: {},
  events: errorEvent,
  parts: {
    strip: "The whole strip.",
    balance: "One balance, with its unit.",
    button: "Sign in and Sign out.",
    notice: "A message.",
  },
} as const satisfies ElementDefinition;
