import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { createPgConfig } from "@electric-sql/pglite/node-postgres";
import pg from "pg";
import { OperatorError } from "../operator-error.ts";
import { manifest } from "../package-files.ts";
import { type Engine, poolOptions } from "./engine.ts";
import { lockFolder } from "./folder-lock.ts";
import { syncPath } from "./sync-path.ts";
import { SyncedFileSystem } from "./synced-file-system.ts";

const ENGINE_VERSION = manifest.dependencies["@electric-sql/pglite"] ?? "";
const VERSION_FILE = "PGLITE_VERSION";

function start(folder: string): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncedFileSystem(folder),
    // -F turns fsync off, and the default sync method, fdatasync, does nothing under Emscripten.
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), "-c", "wal_sync_method=fsync"],
  });
}

/** Made under another name and then moved, so that a crash cannot leave half a database in its place. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await start(draft)).close();
  writeFileSync(join(draft, VERSION_FILE), `${ENGINE_VERSION}\n`);
  for (const name of [...readdirSync(draft, { recursive: true, encoding: "utf8" }), "."]) syncPath(join(draft, name));
  renameSync(draft, folder);
  syncPath(dirname(folder));
}

/** A folder opens only under the minor version of PGlite that made it. */
function checkEngineVersion(folder: string): void {
  const file = join(folder, VERSION_FILE);
  const madeBy = existsSync(file) ? readFileSync(file, "utf8").trim() : "an unknown version";
  const minor = (version: string): string => version.split(".", 2).join(".");
  if (minor(madeBy) === minor(ENGINE_VERSION)) return;
  throw new OperatorError(
    `${folder} was made by PGlite ${madeBy}, and this release has PGlite ${ENGINE_VERSION}. ` +
      "It has not been touched: open it with the release that made it.",
  );
}

export async function openEmbeddedEngine(dataDir: string): Promise<Engine> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, "database");
  try {
    if (!existsSync(folder)) await create(folder);
    checkEngineVersion(folder);
    const pglite = await start(folder);
    const pool = new pg.Pool({ ...createPgConfig(pglite), ...poolOptions, max: 1, idleTimeoutMillis: 0 });
    return {
      embedded: true,
      isPooled: false,
      pool,
      async listen(channel, listener) {
        pglite.onNotification((_channel, payload) => listener.onPayload(payload));
        await pool.query(`listen ${channel}`);
      },
      async close() {
        await pool.end();
        await pglite.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
