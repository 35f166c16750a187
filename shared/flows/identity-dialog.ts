// The identity dialog is made of the site's own forms, which no embed may import. A page lends it through an event.
import type { Place } from "./with-clearance.ts";

const EVENT = "players-club-identity-dialog";
type Show = (place: Place) => Promise<boolean>;

export function lendIdentityDialog(show: Show): void {
  addEventListener(EVENT, (event) => Object.assign((event as CustomEvent).detail, { show }));
}

export function borrowIdentityDialog(): Show | undefined {
  const detail: { show?: Show } = {};
  dispatchEvent(new CustomEvent(EVENT, { detail }));
  return detail.show;
}
