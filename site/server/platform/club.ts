import type { Generated } from "kysely";
import { type ClubSettings, clubSettings } from "#shared/contracts/settings.ts";
import { type ClubDay, clubDay } from "#shared/rules/club-time.ts";
import { migrations } from "../migrations/index.ts";
import { CACHE_LIFE_MS } from "./cache.ts";
import type { Config } from "./config.ts";
import { openDataKey } from "./data-key.ts";
import { type Database, openDatabase } from "./database/database.ts";
import { migrate } from "./database/migrate.ts";
import { type Events, listenForEvents, publish } from "./events.ts";
import type { Log } from "./log.ts";
import { OperatorError } from "./operator-error.ts";
import { openQueue, type Queue } from "./queue.ts";
import { repeat } from "./repeat.ts";
import { type Secrets, secretsFrom } from "./secrets.ts";

export type ClubKind = "real" | "demo";

declare module "./database/tables.ts" {
  interface Tables {
    club: {
      wrappedDataKey: string;
      /** Null until something is stored. */
      kind: ClubKind | null;
      settings: Generated<Record<string, unknown>>;
      /** How far a demo's calendar has been moved ahead. */
      clockOffsetMs: Generated<number>;
    };
  }
}

/** What every use case is given. */
export interface Club extends Database, Secrets {
  config: Config;
  log: Log;
  events: Events;
  queue: Queue;
  kind: ClubKind | null;
  settings: ClubSettings;
  /** Business time. Only sign-ins and tokens use the machine's own clock. */
  now(): Date;
  today(): ClubDay;
  /** Call after changing the `club` row. */
  rowChanged(): Promise<void>;
  close(): Promise<void>;
}

export async function openClub(config: Config, log: Log): Promise<Club> {
  const database = await openDatabase(config, log);
  try {
    await database.transaction((trx) => migrate(trx, migrations));
    const secrets = secretsFrom(await openDataKey(database, config));
    const events = await listenForEvents(database.engine);
    const queue = await openQueue(database, secrets, events, log);
    let clockOffsetMs = 0;
    let reading = Promise.resolve();

    async function readRow(): Promise<void> {
      const row = await database.db.selectFrom("club").selectAll().executeTakeFirstOrThrow();
      club.kind = row.kind;
      club.settings = clubSettings.parse(row.settings);
      // Nothing can be sold without a payment provider. A demo brings its own.
      if (!config.nuvei && row.kind !== "demo") club.settings.flags.LL_PAYMENT_ENABLED = false;
      clockOffsetMs = row.clockOffsetMs;
    }
    /** One at a time, so that an older reading cannot land on a newer one. */
    function reread(): Promise<void> {
      reading = reading.then(readRow, readRow);
      return reading;
    }

    const stopRereading = repeat("reading settings", CACHE_LIFE_MS, log, reread);
    const club: Club = {
      ...database,
      ...secrets,
      config,
      log,
      events,
      queue,
      kind: null,
      settings: clubSettings.parse({}),
      now: () => new Date(Date.now() + clockOffsetMs),
      today: () => clubDay(club.now(), club.settings.timeZone),
      async rowChanged() {
        await publish(database.db, "club");
        await reread();
      },
      async close() {
        await stopRereading();
        await queue.boss.stop();
        await reading.catch(() => {});
        await database.engine.close();
      },
    };
    events.subscribe(
      "club",
      () => void reread().catch((err: unknown) => log.error({ err }, "reading settings failed")),
    );
    await reread();
    return club;
  } catch (error) {
    await database.engine.close();
    throw error;
  }
}

/** Marks an empty database as a real club's or a demo's. */
export async function claimIfEmpty(club: Club, kind: ClubKind): Promise<void> {
  if (club.kind) return;
  await club.db.updateTable("club").set({ kind }).where("kind", "is", null).execute();
  await club.rowChanged();
}

/** Sample players have known passwords and a demo has an open sandbox, so the two kinds never mix. */
export async function requireKind(club: Club, kind: ClubKind): Promise<void> {
  await claimIfEmpty(club, kind);
  if (club.kind === kind) return;
  throw new OperatorError(
    kind === "demo"
      ? "This database is a real club's, so the demo will not use it. Run `players-club serve`, or choose another DATA_DIR."
      : "This database is a demo's, so `serve` will not use it. Choose another DATA_DIR or DATABASE_URL.",
  );
}
