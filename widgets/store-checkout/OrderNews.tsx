import { CircleCheck } from "lucide";
import { type ReactNode, useEffect, useRef } from "react";
import { refreshSession } from "#shared/client/session.ts";
import type { Cart } from "#shared/contracts/store.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import type { View } from "./props.ts";

/** Says that the latest order is pending, or that it has been paid since the cart was first shown. */
export function OrderNews({ view, order }: { view: View; order: Cart["lastOrder"] }): ReactNode {
  const { text, language, formats, emit } = view;
  const paidId = order?.status === "paid" && order.id;
  const paidBefore = useRef(paidId).current;
  const isNews = order && paidId && paidId !== paidBefore;
  const notice = useRef<HTMLParagraphElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each order
  useEffect(() => {
    if (!isNews) return;
    emit("players-club-tokens-purchased", { tokens: order.tokens, totalCents: order.totalCents });
    void refreshSession();
    // The cart, which had the focus, has just emptied.
    notice.current?.focus();
  }, [paidId]);

  if (order?.status === "pending") return <Notice>{text.pending(formats.money(order.totalCents))}</Notice>;
  return (
    isNews && (
      <p ref={notice} className="notice success" part="notice" role="status" tabIndex={-1}>
        <Icon shape={CircleCheck} />
        {text.bought(amountIn(language, order.tokens, "tokens"))}
      </p>
    )
  );
}
