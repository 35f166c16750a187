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

/** The club's random data key, made on first use. `SECRET_KEY` only wraps it, so that one can change. */
export async function openDataKey(database: Database, config: Config): Promise<Buffer> {
  const stored = database.db.selectFrom("club").select("wrappedDataKey");
  const isNewClub = !(await stored.executeTakeFirst());
  const secretKey = secretKeyOf(config, isNewClub);
  if (isNewClub) {
    await database.db
      .insertInto("club")
      .values({ wrappedDataKey: wrapDataKey(randomBytes(32), secretKey) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const dataKey = unwrapDataKey((await stored.executeTakeFirstOrThrow()).wrappedDataKey, secretKey);
  if (!dataKey) throw new OperatorError("SECRET_KEY does not match this database. Give the key that it was made with.");
  return dataKey;
}
