import type { ReactNode } from "react";
import { addressLine } from "#shared/rules/address.ts";
import { ActionButton, Badge, dayAndTime, session, Table } from "../../kit/index.ts";
import { AccountAction } from "../AccountAction.tsx";
import { Email, PlayerLink, playerText, Status, signed } from "../parts.tsx";
import { IN_ROW, QUEUE, text } from "./text.ts";

const player = { name: "player", cell: PlayerLink };

export function HeldPlayers(): ReactNode {
  return (
    <Table
      call="GET /staff/held-players"
      {...QUEUE}
      words={{ fields: { ...playerText.words.fields, matches: text.words.fields.matches } }}
      columns={[
        player,
        "birthDate",
        { name: "homeAddress", cell: ({ homeAddress }) => (homeAddress ? addressLine(homeAddress) : "—") },
        { name: "matches", cell: ({ isExcluded }) => (isExcluded ? text.heldByEmail : text.heldByName) },
      ]}
      actions={({ id }) => (
        <>
          <AccountAction action="admit" id={id} look="quiet" />
          <AccountAction action="suspend" id={id} look="quiet" />
        </>
      )}
    />
  );
}

export function Adjustments(): ReactNode {
  const amountOf = ({ amount, currency }: { amount: number; currency: "points" | "tokens" }): string =>
    `${signed(amount)} ${playerText.balances[currency].toLowerCase()}`;
  return (
    <Table
      call="GET /staff/adjustments"
      {...QUEUE}
      columns={[
        player,
        { name: "change", cell: (row) => <b className="unbroken">{amountOf(row)}</b> },
        {
          name: "reason",
          cell: ({ reason, isExcluded }) => (
            <>
              {reason} {isExcluded && <Badge tone="bad">{text.excluded}</Badge>}
            </>
          ),
        },
        {
          name: "askedBy",
          cell: ({ askedBy, askedAt }) => (
            <>
              <Email>{askedBy}</Email>
              <small>{dayAndTime(askedAt)}</small>
            </>
          ),
        },
      ]}
      actions={(row) => {
        const shared = { ...IN_ROW, params: { id: row.id }, title: `${row.playerName}: ${amountOf(row)}` };
        return (
          <>
            {row.askedBy !== session.email && (
              <ActionButton call="POST /staff/adjustments/{id}/approve" {...shared} {...text.approve} />
            )}
            <ActionButton call="POST /staff/adjustments/{id}/decline" {...shared} {...text.decline} />
          </>
        );
      }}
    />
  );
}

export function Suspicions(): ReactNode {
  return (
    <Table
      call="GET /staff/suspicions"
      {...QUEUE}
      columns={[player, { name: "reason", cell: (row) => playerText.why[row.reason](row) }, "noticedAt"]}
      actions={({ playerId, isSuspended }) => (
        <>
          {isSuspended ? <Status status="suspended" /> : <AccountAction action="suspend" id={playerId} look="quiet" />}
          <AccountAction action="clear" id={playerId} look="quiet" />
        </>
      )}
    />
  );
}
