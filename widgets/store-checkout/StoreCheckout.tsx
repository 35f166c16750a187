import { Coins } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import { inThisTab } from "#shared/client/storage.ts";
import { signIn } from "#shared/flows/sign-in.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { AccountButton } from "../runtime/AccountButton.tsx";
import { ClubGate } from "../runtime/ClubGate.tsx";
import { Unanswered } from "../runtime/Unanswered.tsx";
import { useAnswer } from "../runtime/use-answer.ts";
import { Bundles } from "./Bundles.tsx";
import { CartPanel } from "./CartPanel.tsx";
import { ClubLink } from "./ClubLink.tsx";
import { Conversion } from "./Conversion.tsx";
import { loadShelf } from "./load-shelf.ts";
import { OrderNews } from "./OrderNews.tsx";
import type { StoreCheckoutProps, View } from "./props.ts";
import { useCart } from "./use-cart.ts";

/** The bundle that a guest chose, which waits in the tab while they sign in. */
const CHOSEN = "store:chosen";

/** One for each player, so that nothing of a cart outlives its owner's sign-in. */
function Floor({ view, onFailure }: { view: View; onFailure(message: string): void }): ReactNode {
  const { text, language, session, initial, isReady } = view;
  const asked = useAnswer("", () => loadShelf((name, input) => call(name, input, { language })), initial?.shelf);
  const cart = useCart(view);
  const shelf = asked.value;
  const stored = cart.asked.value;
  const quantityOf = (id: number): number => cart.items.find(({ bundleId }) => bundleId === id)?.quantity ?? 0;
  const owed = session?.balances?.owedTokens ?? 0;

  function add(bundleId: number): void {
    inThisTab.set(CHOSEN, session ? null : bundleId);
    if (session) cart.setQuantity(bundleId, quantityOf(bundleId) + 1);
    else signIn(language).catch(() => onFailure(text.signInBlocked));
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: once the player's cart has come
  useEffect(() => {
    const chosen = stored && inThisTab.get<number>(CHOSEN);
    if (chosen) add(chosen);
  }, [Boolean(stored)]);

  if (!shelf) return <Unanswered {...{ view, asked }} />;
  if (shelf.excludedUntil) return <Notice>{text.excluded(view.formats.day(shelf.excludedUntil))}</Notice>;
  return (
    <>
      {owed > 0 && <Notice>{text.owed(amountIn(language, owed, "tokens"))}</Notice>}
      {stored && <OrderNews view={view} order={stored.lastOrder} />}
      <div className={shelf.areOnSale ? "floor with-cart" : "floor"}>
        <Bundles {...{ view, shelf, quantityOf }} canAdd={isReady && Boolean(stored || !session)} onAdd={add} />
        {shelf.areOnSale && <CartPanel {...{ view, cart }} bundles={shelf.items} />}
        <Conversion view={view} rate={shelf.rate} />
      </div>
    </>
  );
}

function Store(props: Omit<View, "isReady">): ReactNode {
  const { club, session, text, language, initial } = props;
  const [isReady, setReady] = useState(!initial);
  const [error, setError] = useState("");
  useEffect(() => setReady(true), []);
  const view = { ...props, isReady };
  const Heading = initial ? "h1" : "h2";
  const tokens = session?.balances?.tokens;

  return (
    <div className={initial ? "store" : "store grounded"} part="store">
      <div className="top">
        <div className="title">
          <Heading part="heading">{text.heading}</Heading>
          <p>{text.intro}</p>
        </div>
        {tokens !== undefined && (
          <div className="box balance">
            <Icon shape={Coins} />
            <p>
              <span className="fine">{text.balance}</span>
              <b className="amount">{amountIn(language, tokens, "tokens")}</b>
            </p>
            <ClubLink view={view} path="/lucky-lounge/history">
              {text.history}
            </ClubLink>
          </div>
        )}
        {club.partnerScopes && (
          <AccountButton isSignedIn={Boolean(session)} {...{ language, text }} onFailure={setError} />
        )}
      </div>
      {error && <Notice isError>{error}</Notice>}
      <Floor key={session?.playerTag} view={view} onFailure={setError} />
      <p className="fine">{text.playResponsibly(club.minimumAge, club.helpline)}</p>
    </div>
  );
}

export function StoreCheckout(props: StoreCheckoutProps): ReactNode {
  return (
    <ClubGate scope="store" {...props}>
      {(membership) => (
        <Store {...props} {...membership} formats={formatsFor(props.language, membership.club.timeZone)} />
      )}
    </ClubGate>
  );
}
