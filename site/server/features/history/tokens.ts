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
import { postingRow, type Row, revealAction, type Words } from "./rows.ts";

type Reason = Posting["reason"];

const TYPES: Record<Reason, TokenHistoryType> = {
  conversion: "conversion",
  purchase: "purchase",
  refund: "purchase",
  wager: "gameplay",
  reveal: "winnings",
  redemption: "sweepstakes",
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

interface TokenPosting extends Journalled {
  /** The game or the sweepstakes. */
  about: Localised | undefined;
  reveal: { id: string; finishedAt: Date | null } | undefined;
}

export async function listTokenPostings(
  club: Club,
  playerId: number,
  { types, ...query }: DayRange & Paging & { types?: TokenHistoryType[] | undefined },
): Promise<{ items: TokenPosting[]; total: number }> {
  const reasons = types && (Object.keys(TYPES) as Reason[]).filter((reason) => types.includes(TYPES[reason]));
  const { items, total } = await listPostings(club, playerId, "tokens", { ...query, reasons });
  // A reveal is made at the same instant as its postings, which lets its index find it.
  const reveals = await club.db
    .selectFrom("reveals")
    .select(["id", "gameId", "sourceKey", "finishedAt"])
    .where("playerId", "=", playerId)
    .where("createdAt", "=", sql<Date>`any(${items.map(({ occurredAt }) => occurredAt)})`)
    .where("cancelledAt", "is", null)
    .execute();
  const byWager = new Map(reveals.map((reveal) => [reveal.sourceKey, reveal]));
  const byPrize = new Map(reveals.map((reveal) => [prizeSourceKey(reveal.id), reveal]));

  async function described(posting: Journalled): Promise<TokenPosting> {
    const { reason, sourceKey, counterAccount } = posting;
    if (reason === "redemption") {
      const reward = await storedReward(club, Number(counterAccount.split(":")[1]));
      return { ...posting, about: reward.title, reveal: undefined };
    }
    const reveal = byWager.get(sourceKey) ?? byPrize.get(sourceKey);
    return { ...posting, about: reveal && (await revealGame(club, reveal.gameId)).name, reveal };
  }
  return { items: await Promise.all(items.map(described)), total };
}

export function tokenRow(posting: TokenPosting, words: Words): Row {
  const { reason, about, reveal } = posting;
  const { language, isExcluded } = words;
  const row = postingRow(posting, words);
  const type = TYPES[reason];
  const kind = type === "other" || reason === "refund" ? row.title : tokenHistoryText[language].types[type];
  return {
    ...row,
    title: about ? `${kind}: ${inLanguage(about, language)}` : kind,
    unit: "tokens",
    actions: reveal && reason === "wager" && !isExcluded ? [revealAction(reveal, words)] : [],
  };
}
