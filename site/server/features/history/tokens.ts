import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Paging } from "#server/platform/database/newest-page.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import type { DayRange } from "#server/platform/database/within-days.ts";
import { inLanguage, type Localised } from "#shared/i18n/language.ts";
import { tokenHistoryText } from "#shared/i18n/token-history.ts";
import type { TokenHistoryType } from "#shared/rules/tokens.ts";
import { listPostings, type Posting } from "../ledger/index.ts";
import { prizeSourceKey, revealGame } from "../reveals/index.ts";
import { storedReward } from "../rewards/index.ts";
import { details, postingRow, type Row, revealAction, type Words } from "./rows.ts";

type Reason = Posting["reason"];

const TYPES: Record<Reason, TokenHistoryType> = {
  conversion: "conversion",
  purchase: "purchase",
  refund: "purchase",
  wager: "gameplay",
  reveal: "winnings",
  redemption: "sweepstakes",
  freeEntry: "sweepstakes",
  dailyBonus: "dailyBonus",
  opening: "other",
  ticket: "other",
  activity: "other",
  release: "other",
  reversal: "other",
  expiry: "other",
  invite: "other",
  registration: "other",
  adjustment: "other",
  unsent: "other",
  forfeit: "other",
};

type Journalled = Tables["postings"];

/** What is known of a posting's cause. */
interface Cause {
  /** The game or the sweepstakes. */
  name?: Localised;
  reveal?: { id: string; finishedAt: Date | null };
  entries?: number;
  order?: { shownId: string | null; totalCents: number };
}

/** By source key. A reveal or a redemption is made at the same instant as its postings, which lets an index find it. */
async function causesOf(club: Club, playerId: number, postings: Journalled[]): Promise<Map<string, Cause>> {
  const anyInstant = sql<Date>`any(${postings.map(({ occurredAt }) => occurredAt)})`;
  const has = (...reasons: Reason[]): boolean => postings.some(({ reason }) => reasons.includes(reason));
  const causes = new Map<string, Cause>();

  const reveals = club.db
    .selectFrom("reveals")
    .select(["id", "gameId", "sourceKey", "finishedAt"])
    .where("playerId", "=", playerId)
    .where("createdAt", "=", anyInstant);
  for (const reveal of has("wager", "reveal") ? await reveals.execute() : []) {
    const { name } = await revealGame(club, reveal.gameId);
    causes.set(reveal.sourceKey, { name, reveal }).set(prizeSourceKey(reveal.id), { name });
  }

  const redemptions = club.db
    .selectFrom("redemptions")
    .select(["id", "rewardId", "entries"])
    .where("playerId", "=", playerId)
    .where("redeemedAt", "=", anyInstant);
  for (const { id, rewardId, entries } of has("redemption") ? await redemptions.execute() : []) {
    causes.set(`redemption:${id}`, { name: (await storedReward(club, rewardId)).title, entries });
  }

  for (const { sourceKey, counterAccount } of postings.filter(({ reason }) => reason === "freeEntry")) {
    causes.set(sourceKey, { name: (await storedReward(club, Number(counterAccount.split(":")[1]))).title });
  }

  const orders = club.db.selectFrom("orders").select(["id", "totalCents"]).where("playerId", "=", playerId);
  for (const { id, totalCents } of has("purchase", "refund")
    ? await orders.where("paidAt", "is not", null).execute()
    : []) {
    const order = { shownId: club.settings.display.orderNumber ? id : null, totalCents };
    causes.set(`order:${id}`, { order }).set(`reversal:order:${id}`, { order });
  }
  return causes;
}

export async function listTokenPostings(
  club: Club,
  playerId: number,
  { types, ...query }: DayRange & Paging & { types?: TokenHistoryType[] | undefined },
): Promise<{ items: (Journalled & Cause)[]; total: number }> {
  const reasons = types && (Object.keys(TYPES) as Reason[]).filter((reason) => types.includes(TYPES[reason]));
  const { items, total } = await listPostings(club, playerId, "tokens", { ...query, reasons });
  const causes = await causesOf(club, playerId, items);
  return { items: items.map((posting) => ({ ...posting, ...causes.get(posting.sourceKey) })), total };
}

export function tokenRow(posting: Journalled & Cause, words: Words): Row {
  const { reason, name, reveal, entries, order } = posting;
  const { language, text, formats, isExcluded } = words;
  const { types, order: orderWords } = tokenHistoryText[language];
  const row = postingRow(posting, words);
  // Tokens can buy rewards other than entries.
  const hasOwnTitle = TYPES[reason] === "other" || reason === "refund" || entries === 0;
  const kind = hasOwnTitle ? row.title : types[TYPES[reason]];
  const price = order ? formats.money(order.totalCents) : null;
  return {
    ...row,
    title: name ? `${kind}: ${inLanguage(name, language)}` : kind,
    detail: details(
      reason === "freeEntry" && row.title,
      entries ? text.entries(formats.number(entries)) : null,
      price && order?.shownId ? orderWords(order.shownId, price) : price,
      row.detail ?? null,
    ),
    unit: "tokens",
    actions: reveal && !isExcluded ? [revealAction(reveal, words)] : [],
  };
}
