import type { Club } from "#server/platform/club.ts";
import { inTurn, untilUncontended } from "#server/platform/contention.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { deliver, type Idempotency, type Outcome, onceFor } from "#server/platform/idempotency.ts";
import { Refusal, refuse } from "#server/platform/refusal.ts";
import type { Completion } from "#shared/contracts/activities.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { capStatus } from "#shared/rules/frequency-cap.ts";
import { type ActivityBonuses, activityBonuses } from "../games/index.ts";
import { balancesOf, lockWallet, type Wallet } from "../ledger/index.ts";
import { refuseIfExcluded } from "../players/index.ts";
import type { Activity } from "./activities.ts";
import { award } from "./award.ts";
import { readCaps } from "./caps.ts";
import type { Deed } from "./kind.ts";

/** One player's transaction. Their wallet is locked, so nothing else of theirs is being counted meanwhile. */
export interface Turn {
  club: Club;
  trx: Trx;
  wallet: Wallet;
  now: Date;
  bonusFor: ActivityBonuses;
}

type Work = (turn: Turn) => Promise<Outcome<Completion>>;

/**
 * Runs once for an idempotency key. A refusal that is returned commits first; one that is thrown stores nothing.
 * `prepare` runs before the transaction, and gives the work to do in it.
 */
export async function inPlayersTurn(
  club: Club,
  caller: PlayerCaller,
  idempotency: Idempotency | null,
  prepare: () => Promise<Work>,
): Promise<Completion> {
  let work: Work;
  try {
    refuseIfExcluded(club, caller);
    work = await prepare();
  } catch (error) {
    if (!idempotency || !(error instanceof Refusal)) throw error;
    // A retry gets its first answer, even if the activity has ended since.
    work = () => Promise.reject(error);
  }
  const { playerId } = caller;
  const bonusFor = await activityBonuses(club);

  async function locked(trx: Trx): Promise<Outcome<Completion>> {
    const wallet = await lockWallet(trx, playerId);
    return work({ club, trx, wallet, now: club.now(), bonusFor });
  }
  return deliver(await inTurn(`player:${playerId}`, () => untilUncontended(() => onceFor(club, idempotency, locked))));
}

/** What every kind shares: the cap, the terms, the bonus and the award, around the kind's own deed. */
export async function complete(
  turn: Turn,
  activity: Activity,
  acceptsTerms: boolean,
  deed: Deed,
): Promise<Outcome<Completion>> {
  const { club, trx, now } = turn;
  const { title, terms } = activity.details;
  const today = clubDay(now, club.settings.timeZone);
  const [cap = null] = await readCaps(trx, turn.wallet.playerId, [activity], today);
  if (cap?.limitReached && !deed.goesOnPastCap) refuse("activity.limitReached", { day: cap.resetsOn });
  if (terms?.required && !acceptsTerms && !cap?.limitReached) {
    refuse("activity.termsRequired", { field: "acceptsTerms", activityId: activity.id, termsUrl: terms.url });
  }

  const { earns = true, plainPoints, wallet = turn.wallet, shown } = await deed.perform(turn);
  if (!earns || cap?.limitReached) {
    return {
      answer: { activityId: activity.id, title, points: 0, bonus: null, cap, balances: balancesOf(wallet), ...shown },
    };
  }
  const paid = award(club, wallet, activity, { plainPoints, bonus: turn.bonusFor(activity.id, now), now });
  await writeIn(trx, paid.steps);
  const capAfter = cap && capStatus(cap, cap.count - cap.remaining + 1, today);
  return {
    answer: {
      activityId: activity.id,
      title,
      points: paid.points,
      bonus: paid.bonus,
      cap: capAfter,
      balances: balancesOf(paid.wallet),
      ...shown,
    },
  };
}
