import type { ReactNode } from "react";
import { addressLine } from "#shared/rules/address.ts";
import { ActionButton, say, Table } from "../../kit/index.ts";
import { PlayerLink } from "../parts.tsx";
import { IN_ROW, QUEUE, text } from "./text.ts";

export function Shipments(): ReactNode {
  return (
    <Table
      call="GET /staff/shipments"
      {...QUEUE}
      columns={[
        {
          name: "item",
          cell: ({ id, title, quantity }) => (
            <>
              <b>
                {quantity} × {say(title)}
              </b>
              <small>{id}</small>
            </>
          ),
        },
        {
          name: "shipTo",
          cell: ({ playerId, shipTo }) => (
            <>
              <PlayerLink playerId={playerId} playerName={shipTo.name} />
              <p>{addressLine(shipTo)}</p>
            </>
          ),
        },
        "redeemedAt",
      ]}
      actions={({ id, playerId, title, shipTo }) => {
        const shared = { ...IN_ROW, params: { id, playerId }, title: `${shipTo.name}: ${say(title)}` };
        return (
          <>
            <ActionButton call="POST /staff/players/{playerId}/shipments/{id}/send" {...shared} {...text.send} />
            <ActionButton call="POST /staff/players/{playerId}/shipments/{id}/refund" {...shared} {...text.giveBack} />
          </>
        );
      }}
    />
  );
}
