import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { defineStep } from "#server/platform/database/guarded-write.ts";
import type { RewardDetails } from "#shared/contracts/reward-draft.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { rewardLetterText } from "#shared/i18n/reward-letter.ts";
import { type Letter, mailEach } from "../mail/index.ts";
import type { RedemptionKey, RedemptionRow } from "./tables.ts";

/** A rush of redemptions is mailed over several sweeps, so that mail never slows the rush itself. */
const MOST_IN_A_SWEEP = 1000;

/** The mail queue cannot be written by a busy call's one statement, so that leaves this row for the sweep. */
export const confirmLater = defineStep<RedemptionKey>(
  "record",
  { playerId: "bigint", redeemedAt: "timestamptz", id: "uuid" },
  "insert into unconfirmed_redemptions select player_id, redeemed_at, id from given",
);

type Unconfirmed = RedemptionRow & { details: RewardDetails };

function letterFor(club: Club, redemption: Unconfirmed, language: Language): Letter {
  const { details, quantity, spent, currency, entries, expiresOn, rewardId } = redemption;
  const text = rewardLetterText[language];
  const title = inLanguage(details.title, language);
  return {
    subject: text.subject(title),
    paragraphs: [
      text.summary(quantity, title, amountIn(language, spent, currency)),
      text.next[details.benefit.type](entries),
      ...(expiresOn ? [text.lastDay(formatsFor(language, club.settings.timeZone).day(expiresOn))] : []),
    ],
    action: { label: text.open, path: `/rewards/${rewardId}?login=true` },
    note: text.note,
  };
}

export function confirmRedemptions(club: Club): Promise<void> {
  return club.transaction(async (trx) => {
    const { rows } = await sql<Unconfirmed>`
      with taken as (
        delete from unconfirmed_redemptions where ctid = any (array(
          select ctid from unconfirmed_redemptions order by redeemed_at limit ${MOST_IN_A_SWEEP} for update skip locked))
        returning *)
      select redemptions.*, details
      from taken join redemptions using (player_id, redeemed_at, id) join rewards on rewards.id = reward_id`.execute(
      trx,
    );
    await mailEach(club, trx, rows, (row, { language }) => letterFor(club, row, language));
  });
}
