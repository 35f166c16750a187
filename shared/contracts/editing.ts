import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { drawingSummary } from "./drawings.ts";
import { databaseInteger, day, idInPath, instant, link, listOf, localised, orNull, paging, text } from "./fields.ts";
import { longText, replacing, searching } from "./form-fields.ts";
import { jackpot } from "./games.ts";
import { drawResult, fedResult } from "./results.ts";

const params = z.object({ id: idInPath });
const reading = { access: "staff", roles: ["drawings", "marketing", "auditor"], audit: "none" } as const;
const byDrawings = { access: "staff", roles: ["drawings"], params } as const;
const byMarketing = { access: "staff", roles: ["marketing"], params } as const;
const { drawNumber, drawnAt, numbers, bonus, multiplier } = fedResult.shape;

/** What staff do with records besides editing them. */
export const editingCalls = {
  "PUT /staff/rewards/{id}/stock": {
    summary: "Set how many of a reward are left",
    ...byMarketing,
    audit: { action: "restock", subject: "reward", keep: ["stock"] },
    body: replacing(z.object({ stock: databaseInteger.nullable().describe("Null for no limit.") })),
    refusals: ["reward.unavailable", "content.editedElsewhere"],
  },
  "POST /staff/rewards/{id}/codes": {
    summary: "Stock a partner's reward with codes. Those that it has had before are skipped",
    ...byMarketing,
    audit: { action: "restock", subject: "reward" },
    body: z.object({ codes: longText(2_000_000).min(1).describe("One a line."), url: orNull(link) }),
    maxBodyBytes: 4_000_000,
    answer: z.object({ added: z.int(), skipped: z.int() }),
    refusals: ["reward.unavailable"],
  },
  "GET /staff/code-batches/{id}/codes": {
    summary: "A batch's codes, to print",
    ...byMarketing,
    audit: { action: "export", subject: "codeBatch" },
    mediaType: "text/csv",
  },
  "GET /staff/activities/{id}/answers": {
    summary: "The answers to a survey or poll, a row for each player, who is not named",
    ...byMarketing,
    audit: { action: "export", subject: "activity" },
    mediaType: "text/csv",
  },
  "GET /staff/draw-games": {
    summary: "The games that have draws, each with its latest result",
    ...reading,
    query: z.object({ ...searching, ...paging }),
    answer: listOf(z.object({ id: z.int(), name: localised, latest: drawResult.nullable() })),
  },
  "GET /staff/games/{id}/results": {
    summary: "A game's results, newest first, whether or not it is published",
    ...reading,
    params,
    query: z.object({ from: day.optional(), to: day.optional(), drawNumber: idInPath.optional(), ...paging }),
    answer: listOf(drawResult),
  },
  "POST /staff/games/{id}/results": {
    summary: "Publish a draw's result by hand, as the feed would",
    ...byDrawings,
    audit: { action: "addResult", subject: "game", keep: ["drawNumber", "numbers", "bonus"] },
    body: z.object({ drawNumber, drawnAt, numbers, bonus, multiplier }),
    status: 201,
    answer: drawResult,
    refusals: ["game.unavailable", "result.invalid", "result.conflict"],
  },
  "GET /staff/games/{id}/corrections": {
    summary: "What a game's corrected results were before, and why they changed",
    ...reading,
    params,
    query: z.object(paging),
    answer: listOf(
      z.object({
        correctedAt: instant,
        date: day,
        drawNumber: z.int().nullable(),
        numbersBefore: z.array(z.int()),
        bonusBefore: z.int().nullable(),
        reason: z.string(),
      }),
    ),
  },
  "POST /staff/games/{id}/corrections": {
    summary: "Replace a draw's numbers, on open screens too",
    ...byDrawings,
    audit: { action: "correctResult", subject: "game", keep: ["numbers", "bonus"] },
    body: z.object({
      draw: z
        .object({ drawNumber: orNull(drawNumber), drawnAt: orNull(drawnAt), date: day })
        .describe("Known by the first of these that it has."),
      numbers,
      bonus,
      reason: text(500).trim().min(1),
    }),
    status: 201,
    answer: drawResult,
    refusals: ["game.unavailable", "result.invalid", "result.notFound", "result.ambiguous"],
  },
  "POST /staff/games/{id}/jackpots": {
    summary: "Set a game's jackpot for a date. An estimate never replaces a final amount",
    ...byDrawings,
    audit: { action: "setJackpot", subject: "game", keep: ["date", "status", "amountCents"] },
    body: jackpot,
    refusals: ["game.unavailable"],
  },
  "GET /staff/drawings": {
    summary: "Every promotion's drawings: those that wait, then the open, the upcoming and the drawn",
    ...reading,
    query: z.object({ stage: drawingSummary.shape.stage.optional(), ...paging }),
    answer: listOf(drawingSummary),
  },
  "POST /staff/drawings/{id}/signature": {
    summary: "Draw a drawing that waits for the beacon, with its round's signature, which is verified",
    ...byDrawings,
    audit: { action: "sign", subject: "drawing" },
    body: z.object({ signature: longText(400).trim().toLowerCase().min(1) }),
    refusals: ["drawing.notWaiting", "drawing.wrongSignature"],
  },
} as const satisfies CallContracts;
