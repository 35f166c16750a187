import { type ElementDefinition, errorEvent } from "../runtime/element-definition.ts";

export const element = {
  tag: "players-club-ticket-entry",
  summary: "Enters lottery tickets for points and second-chance entries, by typing or scanning.",
  scope: "tickets",
  heights: [720, 530],
  attributes: {},
  events: {
    "players-club-ticket-entered": {
      detail: { points: "integer" },
      doc: "Fires once for each ticket that is accepted, with the points that it earned.",
    },
    ...errorEvent,
  },
  parts: {
    card: "The whole widget.",
    heading: "Its title.",
    tab: "Each kind of ticket.",
    label: "A field's label.",
    input: "A field.",
    button: "Any button.",
    submit: "Enter ticket.",
    notice: "A message.",
    results: "The list of tickets entered in this visit.",
    dialog: "The success and help dialogs.",
  },
} as const satisfies ElementDefinition;
