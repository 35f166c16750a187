import type { Tables } from "#server/platform/database/tables.ts";
import type { EnteredDrawing } from "#shared/contracts/drawings.ts";
import type { HistoryRow } from "#shared/contracts/history.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { Reveal } from "#shared/contracts/reveals.ts";
import type { Redemption } from "#shared/contracts/rewards.ts";
import type { Formats } from "#shared/i18n/formats.ts";
import type { HistoryText } from "#shared/i18n/history.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { activityPath } from "#shared/rules/activity-types.ts";

export interface Words {
  language: Language;
  text: HistoryText;
  formats: Formats;
  /** Then no game is offered, and its prize is simply told. */
  isExcluded: boolean;
}

export type Row = Pick<HistoryRow, "at" | "title" | "amount"> & Partial<HistoryRow>;
type Status = keyof HistoryText["statuses"];

const TONES: Record<Status, NonNullable<HistoryRow["status"]>["tone"]> = {
  pending: "waiting",
  cancelled: "over",
  waiting: "waiting",
  shipped: "good",
  refunded: "over",
  notDrawn: "waiting",
  won: "good",
  alternate: "waiting",
  notWon: "over",
  unplayed: "waiting",
};

function statusOf(status: Status | false | null | "", text: HistoryText): HistoryRow["status"] {
  return status ? { label: text.statuses[status], tone: TONES[status] } : null;
}

export const details = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(" · ");

export function activityRow(
  done: Answer<"GET /me/activity-completions">["items"][number],
  { language, text, formats }: Words,
): Row {
  return {
    at: done.completedAt,
    title: inLanguage(done.title, language),
    path: activityPath({ id: done.activityId, type: done.type }),
    detail: details(done.bonusPoints > 0 && text.bonus(formats.number(done.bonusPoints))),
    status: statusOf(done.reversedAt && "cancelled", text),
    amount: done.reversedAt ? 0 : done.points,
  };
}

export function redemptionRow(redemption: Redemption, { language, text, formats }: Words): Row {
  const { id, rewardId, type, quantity, entries } = redemption;
  const sending = redemption.shippedAt ? "shipped" : "waiting";
  return {
    at: redemption.redeemedAt,
    title: inLanguage(redemption.title, language),
    detail: details(text.quantity(formats.number(quantity)), entries > 0 && text.entries(formats.number(entries))),
    status: statusOf(type === "STANDARD" && (redemption.refundedAt ? "refunded" : sending), text),
    amount: -redemption.spent,
    unit: redemption.currency,
    actions: [
      {
        label: type === "COUPON" ? text.actions.coupon : text.actions.receipt,
        opens: { dialog: "receipt", redemptionId: id },
      },
      { label: text.actions.pastRewards, opens: { dialog: "pastRewards", rewardId } },
    ],
  };
}

export function ticketRow(
  entry: Answer<"GET /me/ticket-entries">["items"][number],
  { language, text, formats }: Words,
): Row {
  const { entryCount, pendingUntil, reversedAt } = entry;
  return {
    at: entry.enteredAt,
    title: inLanguage(entry.gameName, language),
    detail: details(
      text.ticket(formats.money(entry.priceCents), entry.codeEnding),
      entryCount > 0 && !reversedAt && text.entries(formats.number(entryCount)),
      pendingUntil && text.arrives(formats.dayAndTime(pendingUntil)),
    ),
    status: statusOf(reversedAt ? "cancelled" : pendingUntil && "pending", text),
    amount: reversedAt ? 0 : entry.points,
  };
}

export function drawingRow(drawing: EnteredDrawing, { language, text }: Words): Row {
  const { drawingId, result, award } = drawing;
  const dialogs = result === "pending" ? (["prizes"] as const) : (["prizes", "winners"] as const);
  return {
    at: drawing.drawDate,
    title: inLanguage(drawing.name, language),
    path: award ? `/prizes/${award.id}` : `/drawings/${drawingId}`,
    detail: details(text.drawing(drawing.number), award && inLanguage(award.prizeName, language)),
    status: statusOf(result === "pending" ? "notDrawn" : result, text),
    amount: drawing.myEntries,
    unit: "entries",
    actions: dialogs.map((dialog) => ({ label: text.actions[dialog], opens: { dialog, drawingId } })),
  };
}

export function revealAction(
  { id, finishedAt }: { id: string; finishedAt: Date | string | null },
  { text }: Words,
): HistoryRow["actions"][number] {
  return { label: finishedAt ? text.actions.replay : text.actions.play, opens: { dialog: "reveal", revealId: id } };
}

export function revealRow(reveal: Reveal, words: Words): Row {
  const { language, text, formats, isExcluded } = words;
  const { wager, finishedAt, cancelledAt } = reveal;
  const isToPlay = !finishedAt && !isExcluded;
  return {
    at: reveal.createdAt,
    title: inLanguage(reveal.name, language),
    detail: details(wager !== null && text.wager(formats.number(wager))),
    status: statusOf(cancelledAt ? "cancelled" : isToPlay && "unplayed", text),
    // The prize of a game not yet played is left for the game to tell.
    amount: isToPlay || cancelledAt ? null : reveal.prize,
    unit: reveal.currency,
    actions: cancelledAt || isExcluded ? [] : [revealAction(reveal, words)],
  };
}

/** The amount is the change in what can be spent, so a statement adds up to the balance. */
export function postingRow(
  { occurredAt, reason, available, pending, owed }: Tables["postings"],
  { text, formats }: Words,
): Row {
  return {
    at: occurredAt.toISOString(),
    title: reason === "expiry" && available > owed ? text.restored : text.reasons[reason],
    detail: details(
      pending > 0 && text.held(formats.number(pending)),
      owed < 0 && text.repaid(formats.number(-owed)),
      owed > 0 && text.nowOwed(formats.number(owed)),
    ),
    amount: available,
  };
}
