import type { ReactNode } from "react";
import { ActionButton, formats, Table } from "../../kit/index.ts";
import { PlayerLink } from "../parts.tsx";
import { IN_ROW, QUEUE, text, words } from "./text.ts";

export function Notices(): ReactNode {
  return (
    <Table
      call="GET /staff/payment-notices"
      {...QUEUE}
      columns={[
        {
          name: "payment",
          cell: ({ kind, amountCents, currency, paymentId, orderId, orderCents }) => (
            <>
              <b>
                {words.values[kind]},{" "}
                {currency === "USD" ? formats.money(amountCents) : `${amountCents / 100} ${currency}`}
              </b>
              <small>{text.payment(paymentId)}</small>
              {orderId && <small>{text.order(orderId, formats.money(orderCents ?? 0))}</small>}
            </>
          ),
        },
        { name: "concern", cell: ({ concern }) => text.concerns[concern] },
        { name: "player", cell: PlayerLink },
        "receivedAt",
      ]}
      actions={({ id, orderId, concern }) => (
        <ActionButton
          call="POST /staff/payment-notices/{id}/decide"
          {...IN_ROW}
          {...text.decide}
          {...((!orderId || concern === "paidTwice") && { label: text.dismiss, fixed: { decision: "dismiss" } })}
          params={{ id }}
        />
      )}
    />
  );
}
