import { AsyncLocalStorage } from "node:async_hooks";
import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { CamelCasePlugin, Kysely, PostgresDialect } from "kysely";
import type pg from "pg";
import type { Config } from "../config.ts";
import type { Log } from "../log.ts";
import type { Engine } from "./engine.ts";
import { openServerEngine } from "./server-engine.ts";
import type { Db, Tables, Trx } from "./tables.ts";

export interface Database {
  engine: Engine;
  db: Db;
  /** Inside, every query must go through `trx`. */
  transaction<Result>(work: (trx: Trx) => Promise<Result>): Promise<Result>;
  /** For lookups and guarded writes: planned once for each connection, so its text must not vary with the input. */
  prepared<Row>(text: string, values: unknown[]): Promise<Row[]>;
  /** Plain SQL, which may be several statements when there are no values. */
  execute(text: string, values?: unknown[]): Promise<pg.QueryResult>;
}

async function openEngine(config: Config, log: Log): Promise<Engine> {
  if (config.databaseUrl) return openServerEngine(config.databaseUrl, config, log);
  const { openEmbeddedEngine } = await import("./embedded-engine.ts");
  return openEmbeddedEngine(config.dataDir);
}

export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const engine = await openEngine(config, log);
  const transactions = new AsyncLocalStorage<{ open: boolean }>();
  const statementNames = new Map<string, string>();

  async function connect(): Promise<pg.PoolClient> {
    // With PGlite's one connection this would wait for itself; with a pool it would under load.
    if (transactions.getStore()?.open) throw new Error("A query inside a transaction must use that transaction.");
    // PGlite answers without leaving the current turn, so a run of queries would shut out the network.
    if (engine.embedded) await nextTurn();
    return engine.pool.connect();
  }

  async function query(request: pg.QueryConfig): Promise<pg.QueryResult> {
    const client = await connect();
    try {
      return await client.query(request);
    } catch (error) {
      // A script may have failed between its own BEGIN and COMMIT.
      if (!request.values?.length) await client.query("rollback").catch(() => {});
      throw error;
    } finally {
      client.release();
    }
  }

  function nameOf(text: string): string | undefined {
    if (!(config.preparedStatements ?? !engine.isPooled)) return undefined;
    // From the text, so that nodes which share a server process can never mean two things by one name.
    if (!statementNames.has(text)) statementNames.set(text, `s${hash("sha256", text).slice(0, 24)}`);
    return statementNames.get(text);
  }

  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: { connect, end: async () => {}, options: {} } }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });

  return {
    engine,
    db,
    transaction: (work) =>
      db.transaction().execute(async (trx) => {
        const state = { open: true };
        try {
          return await transactions.run(state, () => work(trx));
        } finally {
          state.open = false;
        }
      }),
    prepared: async (text, values) => (await query({ name: nameOf(text), text, values })).rows,
    execute: (text, values) => query({ text, values }),
  };
}
