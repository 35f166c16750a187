import { type StoreCheckoutText, text } from "#shared/i18n/store-checkout/en.ts";
import type { Widget } from "../runtime/widget.tsx";
import { element } from "./element.ts";
import type { Initial } from "./props.ts";
import { StoreCheckout } from "./StoreCheckout.tsx";
import styles from "./styles.css?inline";

export const storeCheckout: Widget<typeof element, StoreCheckoutText, Initial> = {
  element,
  Component: StoreCheckout,
  styles,
  english: text,
  spanish: () => import("#shared/i18n/store-checkout/es.ts"),
};
