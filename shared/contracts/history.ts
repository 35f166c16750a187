import { z } from "zod";
import { HISTORY_LISTS } from "../rules/history-tabs.ts";
import { TOKEN_HISTORY_TYPES } from "../rules/tokens.ts";
import type { CallContracts } from "./call.ts";
import { commaListOf, day, instant, language, listOf, localised, paging } from "./fields.ts";

const range = { from: day.optional(), to: day.optional().describe("Included.") };

const pastTicket = z.object({
  enteredAt: instant,
  gameId: z.int(),
  gameName: localised,
  codeEnding: z.string(),
  priceCents: z.int(),
  points: z.int(),
  entryCount: z.int(),
  pendingUntil: instant.nullable().describe("Null once the points can be spent."),
  reversedAt: instant.nullable().describe("When the lottery cancelled the ticket."),
});

const opens = z.discriminatedUnion("dialog", [
  z.object({ dialog: z.literal("receipt"), redemptionId: z.uuid() }),
  z.object({ dialog: z.literal("pastRewards"), rewardId: z.int() }),
  z.object({ dialog: z.enum(["prizes", "winners"]), drawingId: z.int() }),
  z.object({ dialog: z.literal("reveal"), revealId: z.uuid() }),
]);
export type HistoryDialog = z.output<typeof opens>;

export const historyRow = z.object({
  at: instant,
  title: z.string(),
  path: z.string().nullable().describe("The page that the row is about."),
  detail: z.string(),
  status: z.object({ label: z.string(), tone: z.enum(["good", "waiting", "over"]) }).nullable(),
  amount: z.int().nullable().describe("Negative where it was spent."),
  unit: z.enum(["points", "tokens", "entries"]),
  actions: z.array(z.object({ label: z.string(), opens })),
});
export type HistoryRow = z.output<typeof historyRow>;

const filters = {
  ...range,
  types: commaListOf(TOKEN_HISTORY_TYPES)
    .optional()
    .describe(`For the tokens list: a comma list of ${TOKEN_HISTORY_TYPES.join(", ")}. By default, all.`),
  lang: language.optional(),
};

const params = z.object({ list: z.enum(HISTORY_LISTS) });

export const historyCalls = {
  "GET /me/ticket-entries": {
    summary: "The tickets that the player has entered, newest first",
    access: "player",
    query: z.object({ ...paging, ...range }),
    answer: listOf(pastTicket),
  },
  "GET /me/history/{list}": {
    summary: "One list of the history page, in words, newest first",
    access: "player",
    params,
    query: z.object({ ...paging, ...filters }),
    answer: listOf(historyRow),
    refusals: ["feature.off"],
  },
  "GET /me/history/{list}/csv": {
    summary: "The same as one CSV file, with dates and times on the club's clock",
    access: "player",
    params,
    query: z.object(filters),
    mediaType: "text/csv",
    refusals: ["feature.off"],
  },
} as const satisfies CallContracts;
