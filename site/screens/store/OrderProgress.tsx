import { Check, CircleX, Hourglass, Undo2 } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import { refreshSession, tellOtherTabs } from "#shared/client/session.ts";
import type { Order } from "#shared/contracts/store.ts";
import type { Language } from "#shared/i18n/language.ts";
import { storePagesText } from "#shared/i18n/store-pages.ts";
import { CHECKOUT_WINDOW } from "#shared/rules/store-paths.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 10_000;
const LOOKS = {
  paid: [Check, "good"],
  open: [Hourglass, "waiting"],
  pending: [Hourglass, "waiting"],
  declined: [CircleX, "bad"],
  lapsed: [CircleX, "bad"],
  refunded: [Undo2, ""],
  chargedBack: [Undo2, "bad"],
} as const;

/** Arriving here proves nothing: it shows what the club knows, and asks again until the order is settled. */
export function OrderProgress({
  language,
  order,
}: {
  language: Language;
  order: Pick<Order, "id" | "status">;
}): ReactNode {
  const text = storePagesText[language].order;
  const [{ status, tries }, setState] = useState({ status: order.status, tries: 1 });
  const [isInWindow, setInWindow] = useState(false);
  const [shape, tone] = LOOKS[status];
  useEffect(() => setInWindow(window.name === CHECKOUT_WINDOW), []);

  useEffect(() => {
    if (status === "paid") void refreshSession().then(tellOtherTabs);
    if (["paid", "refunded", "chargedBack"].includes(status)) return;
    const timer = setTimeout(
      async () => {
        const now = await call("GET /me/orders/{id}", { params: { id: order.id } }).catch(() => null);
        setState({ status: now?.status ?? status, tries: tries + 1 });
      },
      Math.min(tries * FIRST_WAIT_MS, LONGEST_WAIT_MS),
    );
    return () => clearTimeout(timer);
  }, [order.id, status, tries]);

  return (
    <div className="step-heading" role="status">
      <span className={`emblem ${tone}`}>
        <Icon key={status} shape={shape} />
      </span>
      <h1>{text.titles[status]}</h1>
      <p>{text.bodies[status]}</p>
      {isInWindow && <Button onClick={() => window.close()}>{text.closeWindow}</Button>}
    </div>
  );
}
