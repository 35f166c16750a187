import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Config } from "../config.ts";
import type { Log } from "../log.ts";
import { OperatorError } from "../operator-error.ts";
import { type Engine, type NotificationListener, poolOptions } from "./engine.ts";

const HEARTBEAT_MS = 5000;
const RECONNECT_MS = 500;

/** Connects once. A pooler gives itself away by greeting a client with a process id that is not the server's. */
async function isPooler(variable: string, connectionString: string): Promise<boolean> {
  const client = new pg.Client({ ...poolOptions, connectionString }).on("error", () => {});
  try {
    await client.connect();
    const { rows } = await client.query("select pg_backend_pid() as id");
    return rows[0].id !== (client as pg.Client & { processID: number }).processID;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`${variable}: cannot connect (${message || code}).`);
  } finally {
    await client.end();
  }
}

export async function openServerEngine(connectionString: string, config: Config, log: Log): Promise<Engine> {
  const { poolSize, directDatabaseUrl } = config;
  const isPooled = await isPooler("DATABASE_URL", connectionString);
  if (directDatabaseUrl ? await isPooler("DATABASE_DIRECT_URL", directDatabaseUrl) : isPooled) {
    log.warn("notifications go through a pooler, which may drop them: set DATABASE_DIRECT_URL to the server itself");
  }
  const pool = new pg.Pool({
    ...poolOptions,
    connectionString,
    max: poolSize,
    application_name: "players-club",
    // Otherwise a query whose server has vanished without a word waits for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: HEARTBEAT_MS,
  });
  // An error event without a listener ends the process. The query that was running rejects by itself.
  pool.on("error", (err) => log.warn({ err }, "an idle database connection was lost"));
  pool.on("connect", (client) => client.on("error", () => {}));

  const closing = new AbortController();
  const { signal } = closing;
  let listening: Promise<void> | undefined;

  /** Listens until the connection fails. The heartbeat finds one that has died without a word. */
  async function listenOnce(channel: string, listener: NotificationListener, onListening: () => void): Promise<void> {
    const client = new pg.Client({
      connectionString: directDatabaseUrl ?? connectionString,
      application_name: "players-club listener",
      connectionTimeoutMillis: HEARTBEAT_MS,
      query_timeout: HEARTBEAT_MS,
    });
    client.on("error", () => {});
    client.on("notification", ({ payload }) => listener.onPayload(payload ?? ""));
    const lost = new AbortController();
    void once(client, "end").then(
      () => lost.abort(),
      () => lost.abort(),
    );
    const stopped = AbortSignal.any([signal, lost.signal]);
    try {
      await client.connect();
      await client.query(`listen ${channel}`);
      onListening();
      for (;;) {
        await sleep(HEARTBEAT_MS, undefined, { signal: stopped });
        await client.query("select 1");
      }
    } finally {
      // Not `end()`, which waits for an answer that a stalled connection never gives.
      client.connection.stream.destroy();
    }
  }

  async function keepListening(channel: string, listener: NotificationListener, started: () => void): Promise<void> {
    for (let onListening = started; !signal.aborted; onListening = listener.onGap) {
      await listenOnce(channel, listener, onListening).catch((err: unknown) => {
        if (!signal.aborted) log.warn({ err }, "lost the connection for notifications; reconnecting");
      });
      started();
      if (!signal.aborted) await sleep(RECONNECT_MS);
    }
  }

  return {
    embedded: false,
    isPooled,
    pool,
    listen: (channel, listener) =>
      new Promise((started) => {
        listening = keepListening(channel, listener, started);
      }),
    async close() {
      closing.abort();
      await listening;
      await pool.end();
    },
  };
}
