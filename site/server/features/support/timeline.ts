import type { Club } from "#server/platform/club.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import { refuse } from "#server/platform/refusal.ts";
import { MAX_TIMELINE_DEPTH, type TimelineKind, type TimelineLine } from "#shared/contracts/desk-players.ts";
import type { HistoryRow } from "#shared/contracts/history.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { deskWording } from "#shared/i18n/desk-wording.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { historyText } from "#shared/i18n/history.ts";
import type { Language } from "#shared/i18n/language.ts";
import { mergeNewest } from "#shared/rules/merge-newest.ts";
import { details, historyLists, revealRow, type Words } from "../history/index.ts";
import { listMail } from "../mail/index.ts";
import { listReveals } from "../reveals/index.ts";
import { listOrders } from "../store/index.ts";
import type { Adjustment } from "./adjustments.ts";
import { listNotes } from "./notes.ts";

type Query = DayRange & Paging;
type Page<Item> = Promise<{ items: Item[]; total: number }>;
type Line = Omit<TimelineLine, "kind">;
type Source = (club: Club, playerId: number, query: Query, words: Words) => Page<Line>;

const TONES = {
  sent: "good",
  retrying: "waiting",
  failed: "over",
  applied: "good",
  waiting: "waiting",
  declined: "over",
  paid: "good",
  open: "waiting",
  pending: "waiting",
  lapsed: "over",
  refunded: "over",
  chargedBack: "over",
} as const;

function sourceOf<Item>(
  load: (club: Club, playerId: number, query: Query, words: Words) => Page<Item>,
  lineOf: (item: Item, words: Words) => Pick<Line, "at" | "title"> & Partial<Line>,
): Source {
  return async (club, playerId, query, words) => {
    const { items, total } = await load(club, playerId, query, words);
    const lines = items.map((item): Line => {
      const { at, title, detail = "", status = null, amount = null, unit = "points", ...rest } = lineOf(item, words);
      return { at, title, detail, status, amount, unit, refundableOrderId: rest.refundableOrderId ?? null };
    });
    return { items: lines, total };
  };
}

const asWorded = (row: HistoryRow): HistoryRow => row;

function listAdjustments(club: Club, playerId: number, query: Query): Page<Adjustment> {
  const matching = club.db
    .selectFrom("adjustments")
    .selectAll()
    .where("playerId", "=", playerId)
    .where(withinDays("askedAt", query, club.settings.timeZone));
  return newestPage(matching, ["askedAt", "id"], query);
}

/** Of lines from one instant, the earlier kind here is shown above: a posting over its cause. */
const SOURCES: Record<TimelineKind, Source> = {
  mail: sourceOf(listMail, ({ triedAt, subject, outcome }, { language }) => ({
    at: triedAt.toISOString(),
    title: subject,
    status: { label: deskWording[language].mail[outcome], tone: TONES[outcome] },
  })),
  points: sourceOf(historyLists.points, asWorded),
  tokens: sourceOf(historyLists.tokens, asWorded),
  tickets: sourceOf(historyLists.tickets, asWorded),
  activities: sourceOf(historyLists.activities, asWorded),
  rewards: sourceOf(historyLists.rewards, asWorded),
  orders: sourceOf(listOrders, ({ id, placedAt, status, tokens, totalCents }, { language, formats }) => ({
    at: placedAt,
    title: deskWording[language].order(formats.money(totalCents), amountIn(language, tokens, "tokens")),
    detail: id,
    status: { label: deskWording[language].orders[status], tone: TONES[status] },
    refundableOrderId: status === "paid" ? id : null,
  })),
  plays: sourceOf(listReveals, revealRow),
  adjustments: sourceOf(listAdjustments, (adjustment, { language }) => {
    const { askedAt, amount, currency, reason, status, askedBy, decidedBy } = adjustment;
    const text = deskWording[language];
    return {
      at: askedAt.toISOString(),
      title: text.adjustment(`${amount > 0 ? "+" : "−"}${amountIn(language, Math.abs(amount), currency)}`),
      detail: details(reason, text.by(askedBy), decidedBy && text.decidedBy(decidedBy)),
      status: { label: text.adjustments[status], tone: TONES[status] },
    };
  }),
  notes: sourceOf(listNotes, ({ writtenAt, kind, text, writtenBy }, { language }) => ({
    at: writtenAt.toISOString(),
    title: deskWording[language].notes[kind],
    detail: details(text, deskWording[language].by(writtenBy)),
  })),
};

/** It is worded as the player's own history is, so that staff and player read the same thing. */
export async function readTimeline(
  club: Club,
  playerId: number,
  { kind, ...query }: Query & { kind?: TimelineKind | undefined },
  language: Language,
): Page<TimelineLine> {
  const formats = formatsFor(language, club.settings.timeZone);
  // Like an excluded player, staff are offered no game, and are simply told its prize.
  const words = { language, text: historyText[language], formats, isExcluded: true };
  async function read(each: TimelineKind, range: Query): Page<TimelineLine> {
    const { items, total } = await SOURCES[each](club, playerId, range, words);
    // Among all the rest, an amount is shown once, on its posting.
    const hasAmount = kind !== undefined || each === "points" || each === "tokens";
    return { items: items.map((line) => ({ ...line, kind: each, amount: hasAmount ? line.amount : null })), total };
  }
  if (kind) return read(kind, query);

  const depth = (query.page + 1) * query.size;
  if (depth > MAX_TIMELINE_DEPTH) refuse("desk.tooDeep", { limit: MAX_TIMELINE_DEPTH });
  const kinds = Object.keys(SOURCES) as TimelineKind[];
  const pages = await Promise.all(kinds.map((each) => read(each, { ...query, page: 0, size: depth })));
  const merged = mergeNewest(
    pages.map(({ items }) => items),
    depth,
  );
  return { items: merged.slice(depth - query.size), total: pages.reduce((sum, { total }) => sum + total, 0) };
}
