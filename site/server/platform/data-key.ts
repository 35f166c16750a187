import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "./config.ts";
import type { Database } from "./database/database.ts";
import { syncPath } from "./database/sync-path.ts";
import { OperatorError } from "./operator-error.ts";
import { newToken, unwrapDataKey, wrapDataKey } from "./secrets.ts";

function secretKeyOf(config: Config, isNewClub: boolean): string {
  if (config.secretKey) return config.secretKey;
  const file = join(config.dataDir, "secret.key");
  if (isNewClub) {
    writeFileSync(file, `${newToken("")}\n`, { mode: 0o600, flush: true });
    syncPath(config.dataDir);
  } else if (!existsSync(file)) {
    throw new OperatorError(`SECRET_KEY is not set and ${file} is missing. Give the key that this club was made with.`);
  }
  return readFileSync(file, "utf8").trim();
}

/** Opens a stored data key with `SECRET_KEY`, or else with the one before it. `wrapped` is what should now be stored. */
export function unwrapWith(config: Config, stored: string): { dataKey: Buffer; wrapped: string } {
  const secretKey = secretKeyOf(config, false);
  const current = unwrapDataKey(stored, secretKey);
  if (current) return { dataKey: current, wrapped: stored };
  const dataKey = config.previousSecretKey && unwrapDataKey(stored, config.previousSecretKey);
  if (!dataKey) throw new OperatorError("SECRET_KEY does not match this database. Give the key that it was made with.");
  return { dataKey, wrapped: wrapDataKey(dataKey, secretKey) };
}

/** The club's random data key, made on first use. `SECRET_KEY` only wraps it, so that one can change. */
export async function openDataKey(database: Database, config: Config): Promise<Buffer> {
  const stored = database.db.selectFrom("club").select("wrappedDataKey");
  if (!(await stored.executeTakeFirst())) {
    await database.db
      .insertInto("club")
      .values({ wrappedDataKey: wrapDataKey(randomBytes(32), secretKeyOf(config, true)) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const { wrappedDataKey } = await stored.executeTakeFirstOrThrow();
  const { dataKey, wrapped } = unwrapWith(config, wrappedDataKey);
  if (wrapped !== wrappedDataKey) await database.db.updateTable("club").set({ wrappedDataKey: wrapped }).execute();
  return dataKey;
}
