import { Circle, CircleCheck } from "lucide";
import type { ReactNode } from "react";
import type { Claim } from "#shared/contracts/desk-claims.ts";
import { addressLine } from "#shared/rules/address.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { ActionButton, Badge, dayAndTime, formats, say, session, Table, toast } from "../../kit/index.ts";
import { PlayerLink } from "../parts.tsx";
import { IN_ROW, QUEUE, text, words } from "./text.ts";

function Step({ isDone, name, detail }: { isDone: boolean; name: string; detail: string }): ReactNode {
  return (
    <li className={isDone ? "done" : undefined}>
      <Icon shape={isDone ? CircleCheck : Circle} />
      <span>
        {name}
        <small>{detail}</small>
      </span>
    </li>
  );
}

function Progress({ status, claimBy, checks, missingChecks, approvers, approversNeeded }: Claim): ReactNode {
  if (status === "unclaimed") return text.claimBy(dayAndTime(claimBy));
  return (
    <ul className="plain-list desk-steps">
      {checks.map(({ check, by, note }) => (
        <Step key={check} isDone name={words.values[check]} detail={note ? `${by} · ${note}` : by} />
      ))}
      {missingChecks.map((check) => (
        <Step key={check} isDone={false} name={words.values[check]} detail={text.unchecked} />
      ))}
      <Step isDone={false} name={text.approvals(approvers.length, approversNeeded)} detail={approvers.join(", ")} />
    </ul>
  );
}

function Actions({ id, status, playerName, valueCents, missingChecks, approvers }: Claim): ReactNode {
  const shared = { ...IN_ROW, params: { id }, title: `${playerName}: ${formats.money(valueCents)}` };
  const [check] = missingChecks;
  return (
    <>
      {status === "claimed" && check && (
        <ActionButton call="POST /staff/claims/{id}/checks" {...shared} {...text.check} initial={{ check }} />
      )}
      {status === "claimed" && !check && !approvers.includes(session.email) && (
        <ActionButton
          call="POST /staff/claims/{id}/approve"
          {...shared}
          {...text.pay}
          onDone={({ outcome }) => toast(text.paid[outcome])}
        />
      )}
      <ActionButton call="POST /staff/claims/{id}/disqualify" {...shared} {...text.disqualify} />
    </>
  );
}

export function Claims(): ReactNode {
  return (
    <Table
      call="GET /staff/claims"
      {...QUEUE}
      columns={[
        {
          name: "prize",
          cell: ({ prizeName, valueCents, drawingId }) => (
            <>
              <b>{formats.money(valueCents)}</b> {say(prizeName)}
              <small>
                <a href={`/drawings/${drawingId}`}>{text.drawing(drawingId)}</a>
              </small>
            </>
          ),
        },
        {
          name: "winner",
          cell: (claim) => (
            <>
              <PlayerLink {...claim} />
              {claim.address && <p>{addressLine(claim.address)}</p>}
              {claim.isDisputed && <Badge tone="bad">{text.disputed}</Badge>}
              {claim.isIneligible && <Badge tone="bad">{text.ineligible}</Badge>}
            </>
          ),
        },
        { name: "progress", cell: Progress },
      ]}
      actions={Actions}
    />
  );
}
