import type { ReactNode } from "react";
import type { TimelineLine } from "#shared/contracts/desk-players.ts";
import { ActionButton, Badge, Panel, Table } from "../kit/index.ts";
import { signed, playerText as text } from "./parts.tsx";

const TONES = { good: "good", waiting: "warn", over: "plain" } as const;

function What({ title, detail, status, refundableOrderId: id }: TimelineLine): ReactNode {
  return (
    <>
      {title} {status && <Badge tone={TONES[status.tone]}>{status.label}</Badge>}{" "}
      {id && (
        <ActionButton
          call="POST /staff/orders/{id}/refund"
          params={{ id }}
          words={text.words}
          look="quiet"
          {...text.refund}
        />
      )}
      {detail && <small>{detail}</small>}
    </>
  );
}

export function Timeline({ id }: { id: number }): ReactNode {
  return (
    <Panel title={text.timeline}>
      <Table
        call="GET /staff/players/{id}/timeline"
        input={{ params: { id } }}
        words={text.words}
        columns={[
          { name: "title", cell: (line) => <What {...line} /> },
          "kind",
          "at",
          { name: "amount", cell: ({ amount }) => (amount ? <b>{signed(amount)}</b> : "—") },
        ]}
        empty={text.noLines}
      />
    </Panel>
  );
}
