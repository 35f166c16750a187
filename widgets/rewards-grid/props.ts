import type { SessionState } from "#shared/client/session-store.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { Redemption, Reward } from "#shared/contracts/rewards.ts";
import type { Formats } from "#shared/i18n/formats.ts";
import type { RewardsGridText } from "#shared/i18n/rewards-grid/en.ts";
import type { Membership } from "../runtime/ClubGate.tsx";
import type { WidgetProps } from "../runtime/widget.tsx";
import type { element } from "./element.ts";

export interface RewardAndRedemptions {
  reward: Reward;
  mine: Redemption[];
}

/** Given only on the club's site, where each reward has a page and the address keeps the tab and page. */
export interface Initial extends SessionState {
  list?: Answer<"GET /rewards">;
  page?: number;
  details?: RewardAndRedemptions;
  /** Only the cards, which work without the script. */
  isTeaser?: boolean;
}

export type RewardsGridProps = WidgetProps<typeof element, RewardsGridText, Initial>;

/** What every part of the widget may need. */
export type View = RewardsGridProps & Membership & { formats: Formats };
