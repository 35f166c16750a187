import type { Club } from "#server/platform/club.ts";
import { inTurn, untilUncontended } from "#server/platform/contention.ts";
import { guardedWrite, type Step } from "#server/platform/database/guarded-write.ts";
import { defineLookup } from "#server/platform/database/lookup.ts";
import { hasScope, type PlayerCaller } from "#server/platform/http/caller.ts";
import {
  EARLIER_OUTCOME,
  type Earlier,
  IDEMPOTENCY_COLUMNS,
  type Idempotency,
  remember,
  replay,
} from "#server/platform/idempotency.ts";
import type { Balances } from "#shared/contracts/account.ts";
import { balancesOf, WALLET_COLUMNS, type Wallet } from "../ledger/index.ts";
import { refuseIfExcluded } from "../players/index.ts";

export interface LoungeRequest {
  club: Club;
  caller: PlayerCaller;
  idempotency: Idempotency | null;
}

interface Facts extends Wallet {
  earlier: Earlier<unknown> | null;
  /** Whether the journal holds the source key that was asked about. */
  isPosted: boolean;
}

export interface Decision<Told> {
  told: Told;
  /** They must post to the wallet, which is what guards the write. */
  steps: Step[];
  /** As it stands after them. */
  wallet: Wallet;
}

const findFacts = defineLookup<Partial<Idempotency> & { playerId: number; sourceKey: string | undefined }, Facts>(
  { playerId: "bigint", sourceKey: "text", ...IDEMPOTENCY_COLUMNS },
  `select ${WALLET_COLUMNS}, ${EARLIER_OUTCOME} as earlier,
    (select true from postings where source_key = given.source_key) is not null as "isPosted"
  from wallets where player_id = given.player_id`,
);

/** What a play, a bonus and a conversion share: one read, their own decision, and one guarded write. */
export function moveTokens<Told extends object>(
  { club, caller, idempotency }: LoungeRequest,
  decide: (facts: Facts) => Decision<Told>,
  sourceKey?: string,
): Promise<Told & { balances: Balances | null }> {
  type Answer = Told & { balances: Balances | null };
  const { playerId } = caller;

  async function attempt(): Promise<Answer> {
    const facts = await findFacts(club, { playerId, sourceKey, ...idempotency });
    if (!facts) throw new Error(`Player ${playerId} has no wallet.`);
    if (facts.earlier) return replay(facts.earlier as Earlier<Answer>);

    refuseIfExcluded(club, caller);
    const { told, steps, wallet } = decide(facts);
    const answer = { ...told, balances: hasScope(caller, "balances") ? balancesOf(wallet) : null };
    await guardedWrite(club, [...steps, remember(idempotency, { answer }, club.now())]);
    return answer;
  }

  return inTurn(`player:${playerId}`, () => untilUncontended(attempt));
}
