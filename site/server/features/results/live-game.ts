import type { Club } from "#server/platform/club.ts";
import type { Exchange } from "#server/platform/http/exchange.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Board, DrawClock, DrawResult } from "#shared/contracts/results.ts";
import { addDays, clubInstant } from "#shared/rules/club-time.ts";
import { rulesOn } from "#shared/rules/draw-numbers.ts";
import { nextDrawAt } from "#shared/rules/draw-schedule.ts";
import { BOARD_RESULTS } from "#shared/rules/live-draws.ts";
import { type DrawGame, findDrawGame } from "./draw-setups.ts";
import { newestFirst } from "./read-results.ts";
import { encodeEvent, type Screens } from "./screens.ts";
import { resultOf } from "./tables.ts";

/** How far back a stream can be resumed. */
const REPLAYED_RESULTS = 100;
/** A draw stamped this much before its scheduled time is still that draw. */
const EARLY_MS = 30_000;

function timetable(club: Club, { schedule }: DrawGame, latest: DrawResult | undefined): Omit<DrawClock, "now"> {
  const { timeZone } = club.settings;
  const next = (after: Date): string | null => nextDrawAt(schedule, after, timeZone)?.toISOString() ?? null;
  const dueAfter = ({ date, drawnAt }: DrawResult): Date =>
    new Date(drawnAt ? Date.parse(drawnAt) + EARLY_MS : clubInstant(addDays(date, 1), "00:00", timeZone).getTime() - 1);
  return { nextDrawAt: next(club.now()), dueAt: latest ? next(dueAfter(latest)) : null };
}

/** A node's view of one game. However many screens watch it, the node reads each change once. */
export class LiveGame {
  readonly screens: Screens;
  readonly #club: Club;
  readonly #gameId: number;
  #changes: { revision: number; event: Buffer }[] = [];
  #results: DrawResult[] = [];
  #times: Omit<DrawClock, "now"> = { nextDrawAt: null, dueAt: null };
  #setup = "";
  #reading: Promise<unknown> = Promise.resolve();
  #nextReading: Promise<Board> | undefined;

  constructor(club: Club, gameId: number, screens: Screens) {
    this.#club = club;
    this.#gameId = gameId;
    this.screens = screens;
  }

  /** Sends screens what is new. The board is never older than the call, and callers that wait together share a reading. */
  read(): Promise<Board> {
    this.#nextReading ??= this.#reading.then(() => {
      this.#nextReading = undefined;
      const reading = this.#readNow();
      this.#reading = reading.catch(() => {});
      return reading;
    });
    return this.#nextReading;
  }

  /** Only after a reading, so that a node which has lost the database does not tell screens that they are live. */
  async beat(): Promise<void> {
    await this.read();
    this.screens.send(this.#clockEvent());
  }

  async addScreen(exchange: Exchange, afterRevision = Number.POSITIVE_INFINITY): Promise<void> {
    // Nothing keeps an unwatched game up to date.
    if (this.screens.isEmpty) await this.read();
    const missed = this.#changes.filter(({ revision }) => revision > afterRevision).map(({ event }) => event);
    this.screens.add(exchange, Buffer.concat([...missed, this.#clockEvent()]));
  }

  get #revision(): number {
    return this.#changes.at(-1)?.revision ?? 0;
  }

  #clock(): DrawClock {
    return { now: this.#club.now().toISOString(), ...this.#times };
  }

  #clockEvent(): Buffer {
    return encodeEvent("clock", this.#clock());
  }

  async #readNow(): Promise<Board> {
    const club = this.#club;
    const found = await findDrawGame(club, this.#gameId);
    if (!found) {
      this.screens.closeAll();
      refuse("game.unavailable");
    }
    const rows = await club.db
      .selectFrom("results")
      .selectAll()
      .where("gameId", "=", this.#gameId)
      .where("revision", ">", this.#revision)
      .orderBy("revision", "desc")
      .limit(REPLAYED_RESULTS)
      .execute();
    if (rows.length > 0) {
      this.#results = (await newestFirst(club.db, this.#gameId).limit(BOARD_RESULTS).execute()).map(resultOf);
    }
    const [latest] = this.#results;
    this.#times = timetable(club, found, latest);

    const { name, colours, timeZone, minimumAge, helpline, flags } = club.settings;
    const setup = {
      gameId: this.#gameId,
      name: found.game.name,
      layout: found.layout,
      rules: rulesOn(found.rules, latest?.date ?? club.today()) ?? null,
      club: { name, colours, timeZone, minimumAge, helpline, isDemo: club.kind === "demo" },
    };
    const news = rows
      .reverse()
      .map((row) => ({ revision: row.revision, event: encodeEvent("result", resultOf(row), row.revision) }));
    this.#changes = [...this.#changes, ...news].slice(-REPLAYED_RESULTS);
    if (news.length > 0) this.screens.send(Buffer.concat([...news.map(({ event }) => event), this.#clockEvent()]));

    // Screens that connect again get the new look, or are refused.
    const written = JSON.stringify([setup, found.game, found.game.type === "quickDraw" && flags.QUICKDRAW_V1]);
    if (written !== this.#setup) this.screens.closeAll();
    this.#setup = written;
    return { ...setup, ...this.#clock(), revision: this.#revision, results: this.#results };
  }
}
