import type { Kysely, Transaction } from "kysely";

/** Every table, by its name in camel case. The module that owns a table adds it here. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Tables {}

/** The pool, or a transaction. */
export type Db = Kysely<Tables>;
export type Trx = Transaction<Tables>;
