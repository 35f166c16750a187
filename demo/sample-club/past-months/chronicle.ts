import { sql } from "kysely";
import { type Posting, postStep, type Wallet, walletAfter } from "#server/features/ledger/index.ts";
import { type Step, writeIn } from "#server/platform/database/guarded-write.ts";
import type { Tables, Trx } from "#server/platform/database/tables.ts";

export interface Member {
  wallet: Wallet;
  joinedAt: Date;
  ticketCount: number;
}

type Table = "ticketEntries" | "reveals" | "redemptions" | "orders" | "paymentNotices";

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Gathers months of postings and rows, to write them in a few statements: a call for each would take a minute. */
export class Chronicle {
  readonly #steps: Step[] = [];
  readonly #rows = new Map<Table, object[]>();

  post(member: Member, posting: Posting): void {
    this.#steps.push(postStep(member.wallet, posting));
    member.wallet = walletAfter(member.wallet, posting.currency, posting.change);
  }

  /** Every row of a table names the same columns. */
  add<Name extends Table>(table: Name, row: Partial<Record<keyof Tables[Name], unknown>>): void {
    const rows = this.#rows.get(table) ?? [];
    rows.push(Object.fromEntries(Object.entries(row).map(([name, value]) => [snakeCase(name), value])));
    this.#rows.set(table, rows);
  }

  async write(trx: Trx): Promise<void> {
    await writeIn(trx, this.#steps);
    for (const [name, rows] of this.#rows) {
      const [table, columns] = [sql.id(snakeCase(name)), sql.join(Object.keys(rows[0] ?? {}).map(sql.ref))];
      await sql`
        insert into ${table} (${columns})
        select ${columns} from json_populate_recordset(null::${table}, ${JSON.stringify(rows)})`.execute(trx);
    }
  }
}
