import type { Club } from "#server/platform/club.ts";
import { choiceCell, codeCell, dayCell, dollarsCell, textCell } from "#server/platform/csv/cells.ts";
import { BadValue } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table } from "#server/platform/csv/read-table.ts";
import { MAX_TICKET_PRICE_CENTS } from "#shared/contracts/tickets.ts";
import { catalogue, gameNumberColumn } from "../games/index.ts";
import { type CheckedTicket, checkIssued } from "./check-issued.ts";
import { loadTicketStream } from "./load-tickets.ts";

export const ticketColumns = {
  game: gameNumberColumn,
  code: { names: ["ticket number", "ticket", "ticket code", "code", "barcode"], required: true, read: codeCell },
  validationCode: { names: ["validation number", "validation", "validation code"], read: codeCell },
  priceCents: {
    names: ["price", "ticket price", "retail price", "price usd", "price dollars"],
    required: true,
    read: dollarsCell(MAX_TICKET_PRICE_CENTS),
  },
  kind: {
    names: ["kind", "ticket kind", "type", "ticket type"],
    read: choiceCell({
      scratch: ["scratch ticket", "scratcher", "scratch-off", "instant"],
      draw: ["draw ticket", "fast play"],
      quickCard: ["quick draw"],
    }),
  },
  expiresOn: {
    names: ["expiry", "expiry date", "expires", "expires on", "expires at", "expiration", "expiration date"],
    read: dayCell,
  },
  set: { names: ["ticket set", "set", "set name"], read: textCell(100) },
  setStartsOn: { names: ["set start", "set start date", "set starts on", "ticket set start"], read: dayCell },
  setEndsOn: { names: ["set end", "set end date", "set ends on", "ticket set end"], read: dayCell },
} as const;

/** In the shape that the feed takes. */
function asRead({ game, kind, code, validationCode, priceCents, expiresOn, set }: CheckedTicket): object {
  return { game, kind, code, validationCode: validationCode || null, priceCents, expiresOn: expiresOn ?? null, set };
}

export async function importTickets(
  club: Club,
  request: ImportRequest & { replace?: boolean | undefined },
): Promise<ImportSummary> {
  catalogue.drop(club);
  const { games } = await catalogue.get(club);
  const table = new Table(ticketColumns, request);

  async function* batches(): AsyncGenerator<CheckedTicket[]> {
    const read = table.read((row, line) => {
      const {
        game,
        code,
        validationCode,
        priceCents,
        expiresOn,
        setStartsOn: startsOn = null,
        setEndsOn: endsOn = null,
      } = row;
      if (!row.set && (startsOn || endsOn)) throw new BadValue("is empty, but the row gives a set's dates.", "set");
      const set = row.set ? { name: row.set, startsOn, endsOn } : null;
      return checkIssued(
        games,
        { game, kind: row.kind ?? undefined, code, validationCode, priceCents, expiresOn, set },
        line,
      );
    });
    for await (const tickets of read) {
      await request.show?.(tickets.map(asRead));
      yield tickets;
    }
  }

  return table.import(() =>
    loadTicketStream(club, batches(), { replace: request.replace, dryRun: Boolean(request.show) }),
  );
}
