import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SECRET_KEY, startProcess } from "../support/command.ts";
import { createDatabase, startPostgresql } from "../support/postgresql.ts";

export const figure = (value, digits = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
export const times = (ratio) => `${figure(ratio, 2)} ×`;
export const percentile = (values, share) =>
  values.toSorted((first, second) => first - second)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);

export async function timed(work) {
  const startedAt = performance.now();
  return { result: await work(), seconds: (performance.now() - startedAt) / 1000 };
}

/** A PostgreSQL server with default durability, the built demo on it, and a scratch folder. Declare it with `await using`. */
export async function startRig(env = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "players-club-bench-"));
  const postgresql = await startPostgresql();
  const demo = await startProcess("demo", { DATABASE_URL: await createDatabase(postgresql.url), SECRET_KEY, ...env });
  return {
    scratch,
    demo,
    serverUrl: postgresql.url,
    async [Symbol.asyncDispose]() {
      await demo.stop();
      postgresql.stop();
      rmSync(scratch, { recursive: true });
    },
  };
}
