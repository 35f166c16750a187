import type { SessionState } from "#shared/client/session-store.ts";
import type { Formats } from "#shared/i18n/formats.ts";
import type { LoungeText } from "#shared/i18n/lucky-lounge/en.ts";
import type { Membership } from "../runtime/ClubGate.tsx";
import type { WidgetProps } from "../runtime/widget.tsx";
import type { element } from "./element.ts";
import type { Lobby } from "./load-lobby.ts";

/** Given only on the club's site, where each game and sweepstakes has a page. */
export interface Initial extends SessionState {
  lobby: Lobby;
}

export type LoungeProps = WidgetProps<typeof element, LoungeText, Initial>;

/** What every part of the widget may need. */
export interface View extends LoungeProps, Membership {
  lobby: Lobby;
  formats: Formats;
  /** Such as "1,500 tokens". */
  tokens(amount: number): string;
  /** False in a pre-rendered page until its script has come, when a press would be lost. */
  isLive: boolean;
  reload(): void;
}

export interface NewPlay {
  gameId: string;
  wager: number;
  mode: "prize" | "fun";
}

/** What the game dialog is opened for. */
export type Order = NewPlay | { revealId: string };
