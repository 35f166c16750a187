import { type ElementDefinition, errorEvent } from "../runtime/element-definition.ts";

export const element = {
  tag: "players-club-store-checkout",
  summary: "Token bundles, a cart, and points to tokens. Billing and payment open on the club's own origin.",
  scope: "store",
  heights: [1080, 590],
  attributes: {},
  events: {
    "players-club-tokens-purchased": {
      detail: { tokens: "integer", totalCents: "integer" },
      doc: "Fires when the club has been paid for an order, while the widget is on show.",
    },
    "players-club-points-converted": {
      detail: { points: "integer", tokens: "integer" },
      doc: "Fires once for each conversion.",
    },
    ...errorEvent,
  },
  parts: {
    store: "The whole widget.",
    heading: "Its title.",
    card: "One bundle.",
    cart: "The cart.",
    conversion: "The offer to convert points.",
    button: "Any button.",
    notice: "A message.",
    dialog: "The conversion and checkout dialogs.",
  },
} as const satisfies ElementDefinition;
