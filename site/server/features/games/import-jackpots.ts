import { isDeepStrictEqual } from "node:util";
import type { Club } from "#server/platform/club.ts";
import { choiceCell, dayCell, integerCell } from "#server/platform/csv/cells.ts";
import { BadValue } from "#server/platform/csv/faults.ts";
import { type ImportRequest, type ImportSummary, Table } from "#server/platform/csv/read-table.ts";
import { MAX_WINNERS } from "#shared/contracts/games.ts";
import { catalogue } from "./catalogue.ts";
import { gameNumberColumn, knownGame, prizeCell } from "./game-columns.ts";
import { type GameJackpot, saveJackpots } from "./jackpots.ts";

const MAX_JACKPOTS = 200_000;
const NO_DETAILS = { cashCents: null, winners: null };

export const jackpotColumns = {
  game: gameNumberColumn,
  date: { names: ["date", "draw date"], required: true, read: dayCell },
  amountCents: { names: ["jackpot", "amount", "estimated jackpot"], required: true, read: prizeCell },
  cashCents: { names: ["cash value", "cash", "cash option"], read: prizeCell },
  winners: { names: ["winners", "jackpot winners"], read: integerCell(0, MAX_WINNERS) },
  status: { names: ["status"], read: choiceCell({ open: ["estimated"], payable: ["final"] }) },
} as const;

const keyOf = ({ gameId, date }: GameJackpot): string => `${gameId} ${date}`;

export async function importJackpots(club: Club, request: ImportRequest): Promise<ImportSummary> {
  catalogue.drop(club);
  const { games } = await catalogue.get(club);
  const stored = new Map((await club.db.selectFrom("jackpots").selectAll().execute()).map((row) => [keyOf(row), row]));
  const today = club.today();
  const table = new Table(jackpotColumns, request);
  const read = new Map<string, GameJackpot>();

  const batches = table.read(({ game, status, ...given }) => {
    const jackpot = {
      gameId: knownGame(games, game).id,
      ...(stored.get(`${game} ${given.date}`) ?? NO_DETAILS),
      ...given,
      status: status ?? (given.date < today || typeof given.winners === "number" ? "payable" : "open"),
    } as GameJackpot;
    if (!isDeepStrictEqual(read.get(keyOf(jackpot)) ?? jackpot, jackpot)) {
      throw new BadValue(`game ${game} has another jackpot for ${given.date} on an earlier line.`, "date");
    }
    if (read.size >= MAX_JACKPOTS) throw new BadValue(`a file may hold at most ${MAX_JACKPOTS} jackpots.`);
    read.set(keyOf(jackpot), jackpot);
    return jackpot;
  });

  return table.import(async () => {
    for await (const rows of batches) await request.show?.(rows);
    const changed = [...read.values()].filter((jackpot) => {
      const before = stored.get(keyOf(jackpot));
      return !isDeepStrictEqual(jackpot, before) && !(before?.status === "payable" && jackpot.status === "open");
    });
    if (!request.show) await saveJackpots(club, changed);
    const updated = changed.filter((jackpot) => stored.has(keyOf(jackpot))).length;
    return { added: changed.length - updated, updated, unchanged: read.size - changed.length };
  });
}
