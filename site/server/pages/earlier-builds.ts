// A page asks for some of its code only on first use, perhaps weeks after the deploy that replaced that code,
// or from a node that has not been upgraded yet. So each build leaves its hashed files in the database.
import { existsSync, readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type { MiddlewareHandler } from "hono";
import { DAY_MS } from "#shared/rules/club-time.ts";
import type { Club } from "../platform/club.ts";
import { Exchange, type HonoEnv } from "../platform/http/exchange.ts";
import { accepts } from "../platform/http/respond.ts";
import { fileHeaders, NEVER_CHANGES, pathsIn } from "../platform/http/static-files.ts";
import { pruneDue } from "../platform/prune.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    buildFiles: { path: string; gzipped: Buffer; dueAt: Date | null };
  }
}

const KEPT_MS = 90 * DAY_MS;

/** Stores the files that are new, and starts the time of those that this build has replaced. */
export async function keepBuild(club: Club, folder: string): Promise<void> {
  const paths = [...pathsIn(folder)].filter((path) => NEVER_CHANGES.test(path) && !/\.(br|gz)$/.test(path));
  const stored = await club.db.selectFrom("buildFiles").select(["path", "dueAt"]).execute();
  const current = new Set(stored.filter(({ dueAt }) => !dueAt).map(({ path }) => path));

  for (const path of paths.filter((each) => !current.delete(each))) {
    const file = folder + path;
    const gzipped = existsSync(`${file}.gz`) ? readFileSync(`${file}.gz`) : gzipSync(readFileSync(file));
    await club.db
      .insertInto("buildFiles")
      .values({ path, gzipped, dueAt: null })
      .onConflict((conflict) => conflict.column("path").doUpdateSet({ dueAt: null }))
      .execute();
  }
  if (current.size === 0) return;
  const dueAt = new Date(club.now().getTime() + KEPT_MS);
  await club.db
    .updateTable("buildFiles")
    .set({ dueAt })
    .where("path", "in", [...current])
    .execute();
}

export const pruneEarlierBuilds = (club: Club): Promise<void> => pruneDue(club.db, "build_files", club.now());

/** Answers for a hashed file that this node's own build lacks. */
export function earlierBuilds(club: Club): MiddlewareHandler<HonoEnv> {
  return async (context, next) => {
    const { path } = context.req;
    if (!NEVER_CHANGES.test(path) || path.includes("\0")) return next();
    const file = await club.db.selectFrom("buildFiles").select("gzipped").where("path", "=", path).executeTakeFirst();
    if (!file)
      return context.text("Not found.\n", 404, { "cache-control": "no-store", "access-control-allow-origin": "*" });
    const isGzipped = accepts(new Exchange(context, club.config), "gzip");
    const headers = { ...fileHeaders(path), ...(isGzipped && { "content-encoding": "gzip" }) };
    return new Response(new Uint8Array(isGzipped ? file.gzipped : gunzipSync(file.gzipped)), { headers });
  };
}
