import { type ElementDefinition, errorEvent } from "../runtime/element-definition.ts";

export const element = {
  tag: "players-club-rewards-grid",
  summary: "Shows the club's rewards, and redeems them for points.",
  scope: "rewards",
  heights: [1350, 1185],
  attributes: {
    type: {
      type: "string",
      choices: ["DRAW", "COUPON", "EXTERNAL", "GAMEPLAY", "STANDARD"],
      doc: "The tab to open first.",
    },
    reward: { type: "integer", doc: "Shows this one reward in place of the list." },
    "page-size": { type: "integer", default: 6, doc: "Rewards on each page, up to 60." },
  },
  events: {
    "players-club-reward-redeemed": {
      detail: { rewardId: "integer", quantity: "integer" },
      doc: "Fires once for each redemption.",
    },
    ...errorEvent,
  },
  parts: {
    grid: "The whole widget.",
    heading: "Its title.",
    tab: "Each kind of reward.",
    card: "One reward in the list.",
    banner: "Featured, sold out or ending soon.",
    details: "The reward that is open.",
    button: "Any button.",
    notice: "A message.",
    dialog: "The quantity, receipt and game dialogs.",
  },
} as const satisfies ElementDefinition;
