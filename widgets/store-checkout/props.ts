import type { SessionState } from "#shared/client/session-store.ts";
import type { Cart, LimitStanding } from "#shared/contracts/store.ts";
import type { Formats } from "#shared/i18n/formats.ts";
import type { StoreCheckoutText } from "#shared/i18n/store-checkout/en.ts";
import type { Membership } from "../runtime/ClubGate.tsx";
import type { WidgetProps } from "../runtime/widget.tsx";
import type { element } from "./element.ts";
import type { Shelf } from "./load-shelf.ts";

/** Given only on the club's site. */
export interface Initial extends SessionState {
  shelf: Shelf;
  cart: Cart;
  tightestLimit: LimitStanding | undefined;
}

export type StoreCheckoutProps = WidgetProps<typeof element, StoreCheckoutText, Initial>;

/** What every part of the widget may need. */
export interface View extends StoreCheckoutProps, Membership {
  formats: Formats;
  /** False until the script has arrived. */
  isReady: boolean;
}
