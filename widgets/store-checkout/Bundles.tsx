import { Coins, Plus } from "lucide";
import type { ReactNode } from "react";
import { clubOrigin } from "#shared/client/club-origin.ts";
import type { Bundle } from "#shared/contracts/store.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import type { Shelf } from "./load-shelf.ts";
import type { View } from "./props.ts";

interface BundlesProps {
  view: View;
  shelf: Shelf;
  canAdd: boolean;
  quantityOf(bundleId: number): number;
  onAdd(bundleId: number): void;
}

/** How many more tokens a dollar buys than in the cheapest bundle, rounded down so that it never overstates. */
function extraPercent({ tokens, priceCents }: Bundle, cheapest: Bundle): number {
  return Math.floor((100 * tokens * cheapest.priceCents) / (priceCents * cheapest.tokens)) - 100;
}

export function Bundles({ view, shelf: { items, areOnSale }, canAdd, quantityOf, onAdd }: BundlesProps): ReactNode {
  const { text, language, formats, initial } = view;
  const [cheapest] = items;
  return (
    <section className="shelf" aria-label={text.bundles}>
      {cheapest ? (
        <ul inert={!areOnSale}>
          {items.map((bundle) => {
            const { id, imageUrl, tokens, priceCents } = bundle;
            const title = inLanguage(bundle.title, language);
            const extra = extraPercent(bundle, cheapest);
            const quantity = quantityOf(id);
            return (
              <li key={id} className={quantity ? "box chosen" : "box"} part="card">
                <div className="picture">
                  {imageUrl ? (
                    <img src={(initial ? "" : clubOrigin) + imageUrl} alt="" width={320} height={256} />
                  ) : (
                    <Icon shape={Coins} />
                  )}
                  {extra > 0 && <b>{text.extra(extra)}</b>}
                  {quantity > 0 && <i aria-hidden>{quantity}</i>}
                </div>
                <div className="words">
                  <p className="fine">{title}</p>
                  <p className="amount">{amountIn(language, tokens, "tokens")}</p>
                </div>
                <div className="buy">
                  <b>{formats.money(priceCents)}</b>
                  <Button aria-label={text.addBundle(title)} disabled={!canAdd} onClick={() => onAdd(id)}>
                    <Icon shape={Plus} />
                    {text.add}
                  </Button>
                </div>
              </li>
            );
          })}
        </ul>
      ) : (
        areOnSale && <p className="box empty">{text.noBundles}</p>
      )}
      {!areOnSale && (
        <div className="soon">
          <p>
            <b>{text.comingSoon}</b>
            {text.comingSoonWhy}
          </p>
        </div>
      )}
    </section>
  );
}
