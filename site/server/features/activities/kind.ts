import type { Club } from "#server/platform/club.ts";
import type { Completion, Task } from "#shared/contracts/activities.ts";
import type { ActivityType } from "#shared/rules/activity-types.ts";
import type { Answers } from "#shared/rules/questions.ts";
import type { Wallet } from "../ledger/index.ts";
import type { Activity } from "./activities.ts";
import type { Turn } from "./complete.ts";

export interface Done {
  /** True unless given. A try that does not earn is not counted toward the cap. */
  earns?: boolean;
  /** In place of the activity's own, and before any bonus. */
  plainPoints?: number;
  /** Where the deed itself has posted. */
  wallet?: Wallet;
  shown?: Pick<Completion, "votes" | "score" | "revealId">;
}

/** What a player did, to be stored in the transaction that pays for it. */
export interface Deed {
  /** It may be done again once the cap is reached, for no points. */
  goesOnPastCap?: boolean;
  perform(turn: Turn): Promise<Done>;
}

/** All that is particular to one kind of activity. Caps, terms, bonuses and points are not its concern. */
export interface Kind<Type extends ActivityType> {
  /** What its screen needs. A guest has no id. */
  show(club: Club, activity: Activity<Type>, playerId: number | null): Task<Type> | Promise<Task<Type>>;
  /** Absent where the kind has a call of its own, or none. It runs before the transaction. */
  deed?(club: Club, activity: Activity<Type>, answers: Answers): Deed | Promise<Deed>;
  /** The most that it can pay beyond the activity's points. */
  topPrize?(club: Club, activity: Activity<Type>): Promise<number>;
  /** Where its screen is not at the usual address. */
  path?(activity: Activity<Type>): string | null;
}
