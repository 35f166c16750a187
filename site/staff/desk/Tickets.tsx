import { type ReactNode, useState } from "react";
import type { FoundTicket } from "#shared/contracts/desk-tickets.ts";
import { deskTicketText } from "#shared/i18n/staff/desk-tickets.ts";
import { Notice } from "#shared/ui/Notice.tsx";
import {
  ActionButton,
  Badge,
  CallForm,
  dayAndTime,
  Facts,
  formats,
  language,
  Panel,
  Screen,
  say,
} from "../kit/index.ts";
import { PlayerLink } from "./parts.tsx";

const text = deskTicketText[language];
const { words } = text;
const { fields } = words;
const TONES = { open: "good", entered: "plain", locked: "warn", cancelled: "bad" } as const;

function stateOf({ cancelledAt, enteredAt, blockedUntil }: FoundTicket): keyof typeof TONES {
  if (cancelledAt) return "cancelled";
  if (enteredAt) return "entered";
  return blockedUntil ? "locked" : "open";
}

function Ticket({ ticket, onChange }: { ticket: FoundTicket; onChange(ticket: FoundTicket): void }): ReactNode {
  const { id, blockedUntil, cancelledAt, enteredAt, expiresOn, points } = ticket;
  const state = stateOf(ticket);
  const shared = { params: { id }, words, onDone: onChange };
  const actions = !cancelledAt && (
    <>
      {blockedUntil && <ActionButton call="POST /staff/tickets/{id}/unlock" {...shared} {...text.unlock} />}
      <ActionButton call="POST /staff/tickets/{id}/cancel" {...shared} {...text.cancel} />
    </>
  );
  const title = (
    <>
      {say(ticket.gameName)} <Badge tone={TONES[state]}>{text.states[state]}</Badge>
    </>
  );
  return (
    <Panel title={title} actions={actions}>
      <Facts
        items={[
          [fields.priceCents, formats.money(ticket.priceCents)],
          [fields.expiresOn, expiresOn && formats.day(expiresOn)],
          [fields.wrongGuesses, ticket.wrongGuesses],
          [fields.blockedUntil, blockedUntil && dayAndTime(blockedUntil)],
          [fields.playerId, <PlayerLink key="player" playerId={ticket.playerId} />],
          [fields.enteredAt, enteredAt && dayAndTime(enteredAt)],
          [fields.points, points === null ? null : formats.number(points)],
          [fields.cancelledAt, cancelledAt && dayAndTime(cancelledAt)],
        ]}
      />
    </Panel>
  );
}

export function Page(): ReactNode {
  const [found, setFound] = useState<FoundTicket[]>();
  const replace = (changed: FoundTicket): void =>
    setFound(found?.map((each) => (each.id === changed.id ? changed : each)));
  return (
    <Screen title={text.title} intro={text.intro}>
      <Panel>
        <CallForm
          call="POST /staff/tickets/search"
          words={words}
          submit={text.find}
          onDone={({ items }) => setFound(items)}
        />
      </Panel>
      {found?.length === 0 && <Notice>{text.unknown}</Notice>}
      {found?.map((ticket) => (
        <Ticket key={ticket.id} ticket={ticket} onChange={replace} />
      ))}
    </Screen>
  );
}
