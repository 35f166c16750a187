import { randomInt } from "node:crypto";
import { feedTickets } from "#server/features/tickets/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { IssuedTicket } from "#shared/contracts/tickets.ts";
import { STANDARD_FORMATS, type TicketKind } from "#shared/rules/ticket-code.ts";
import { PLAIN_GAME } from "../sample-club/games.ts";

export interface MadeTicket {
  kind: TicketKind;
  code: string;
  validationCode?: string;
}

type Order = Pick<IssuedTicket, "priceCents" | "expiresOn"> & { count: number; kind: TicketKind; game?: number };

const DIGITS = "0123456789";
/** No I or O, which would be read as digits. */
const DRAW_CHARACTERS = `${DIGITS}ABCDEFGHJKLMNPQRSTUVWXYZ`;
const SERIAL_DIGITS = 9;

function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}

/** Scratch numbers are too short to be unique by chance, so they are counted off. */
async function reserveSerials(club: Club, count: number): Promise<number> {
  const { rows } = await club.execute("update demo_serial set last = last + $1 returning last - $1 + 1 as first", [
    count,
  ]);
  return rows[0].first;
}

/** Valid tickets, stored through the feed's own code. */
export async function makeTickets(
  club: Club,
  { count, kind, game = PLAIN_GAME[kind], ...terms }: Order,
): Promise<MadeTicket[]> {
  const { ticketLength, validationLength } = STANDARD_FORMATS[kind];
  const prefix = String(game).padStart(4, "0");
  const first = await reserveSerials(club, count);

  const tickets = Array.from({ length: count }, (_, place): MadeTicket => {
    const numbered = prefix + String(first + place).padStart(SERIAL_DIGITS, "0");
    if (kind === "scratch") return { kind, code: numbered, validationCode: randomText(DIGITS, validationLength) };
    if (kind === "draw") return { kind, code: `D${randomText(DRAW_CHARACTERS, ticketLength - 1)}` };
    return { kind, code: numbered + randomText(DIGITS, ticketLength - numbered.length) };
  });
  await feedTickets(
    club,
    tickets.map((ticket) => ({ ...ticket, ...terms, game })),
  );
  return tickets;
}
