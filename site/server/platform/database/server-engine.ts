import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Log } from "../log.ts";
import { OperatorError } from "../operator-error.ts";
import { type Engine, type NotificationListener, poolOptions } from "./engine.ts";

const HEARTBEAT_MS = 5000;
const RECONNECT_MS = 500;

export async function openServerEngine(connectionString: string, poolSize: number, log: Log): Promise<Engine> {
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
  try {
    await pool.query("select 1");
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`DATABASE_URL: cannot connect (${message || code}).`);
  }

  const closing = new AbortController();
  const { signal } = closing;
  let listening: Promise<void> | undefined;

  /** Listens until the connection fails. The heartbeat finds one that has died without a word. */
  async function listenOnce(channel: string, listener: NotificationListener, onListening: () => void): Promise<void> {
    const client = new pg.Client({
      connectionString,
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
