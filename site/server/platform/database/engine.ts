import pg from "pg";

export interface NotificationListener {
  onPayload(payload: string): void;
  /** The connection was lost and is back. Anything may have been missed. */
  onGap(): void;
}

/** All that differs between PGlite and a PostgreSQL server. Both are spoken to through node-postgres. */
export interface Engine {
  embedded: boolean;
  /** Reached through a pooler, where one connection may meet a different server process in each transaction. */
  isPooled: boolean;
  pool: pg.Pool;
  listen(channel: string, listener: NotificationListener): Promise<void>;
  close(): Promise<void>;
}

const { builtins } = pg.types;
const parsers: Record<number, (text: string) => unknown> = {
  // Ids and amounts stay far below 2^53.
  [builtins.INT8]: Number,
  // A date is a club day. As a Date it would move with the server's zone.
  [builtins.DATE]: String,
};

export const poolOptions = {
  connectionTimeoutMillis: 50_000,
  types: { getTypeParser: (oid: number) => parsers[oid] ?? pg.types.getTypeParser(oid) },
} satisfies pg.PoolConfig;
