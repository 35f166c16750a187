import { Minus, Plus, ShoppingCart, Trash2 } from "lucide";
import { type ReactNode, useRef } from "react";
import type { Bundle } from "#shared/contracts/store.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { cartLines, cartTotals } from "#shared/rules/cart.ts";
import { LIMITS_PATH } from "#shared/rules/store-paths.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { Unanswered } from "../runtime/Unanswered.tsx";
import { CheckOut } from "./CheckOut.tsx";
import { ClubLink } from "./ClubLink.tsx";
import type { View } from "./props.ts";
import type { CartState } from "./use-cart.ts";

export function CartPanel({ view, cart, bundles }: { view: View; cart: CartState; bundles: Bundle[] }): ReactNode {
  const { text, language, formats, session, initial, isReady } = view;
  const Heading = initial ? "h2" : "h3";
  const panel = useRef<HTMLElement>(null);
  const lines = cartLines(cart.items, bundles);
  const { count, tokens, totalCents } = cartTotals(lines);
  const limit = initial?.tightestLimit;

  function change(bundleId: number, quantity: number): void {
    // The button that was pressed is about to go.
    if (quantity === 0) panel.current?.focus({ preventScroll: true });
    cart.setQuantity(bundleId, quantity);
  }

  return (
    <section ref={panel} className="box cart" part="cart" aria-labelledby="cart-title" tabIndex={-1}>
      <div className="row">
        <Heading id="cart-title">
          <Icon shape={ShoppingCart} />
          {text.cart}
        </Heading>
        <p className="fine" aria-live="polite">
          {count > 0 && text.count(count)}
        </p>
      </div>
      {session && !cart.asked.value ? (
        <Unanswered view={view} asked={cart.asked} />
      ) : count === 0 ? (
        <p className="empty">{session ? text.emptyCart : text.guestCart}</p>
      ) : (
        <>
          <ul>
            {lines.map(({ id, quantity, priceCents, ...line }) => {
              const title = inLanguage(line.title, language);
              return (
                <li key={id} className="row">
                  <p>
                    <b>{title}</b>
                    <span className="fine">{formats.money(priceCents * quantity)}</span>
                  </p>
                  <Button
                    aria-label={(quantity > 1 ? text.fewer : text.remove)(title)}
                    disabled={!isReady}
                    onClick={() => change(id, quantity - 1)}
                  >
                    <Icon key={`${quantity > 1}`} shape={quantity > 1 ? Minus : Trash2} />
                  </Button>
                  <b className="quantity">{quantity}</b>
                  <Button aria-label={text.more(title)} disabled={!isReady} onClick={() => change(id, quantity + 1)}>
                    <Icon shape={Plus} />
                  </Button>
                </li>
              );
            })}
          </ul>
          <div className="row total">
            <p>
              <b>{text.total}</b>
              <span className="amount">{amountIn(language, tokens, "tokens")}</span>
            </p>
            <b>{formats.money(totalCents)}</b>
          </div>
          {cart.isUnsaved && <Notice isError>{text.notSaved}</Notice>}
          <CheckOut key={totalCents} {...{ view, cart }} />
        </>
      )}
      <p className="fine">
        {limit && `${text.left[limit.period](formats.money(limit.remainingCents ?? 0))} `}
        <ClubLink view={view} path={LIMITS_PATH}>
          {text.setLimits}
        </ClubLink>
      </p>
    </section>
  );
}
