import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findTestPrograms } from "../../scripts/test-programs.mjs";
import { SECRET_KEY, startProcess } from "./command.ts";
import { createDatabase, startPostgresql } from "./postgresql.ts";

/** Starts PostgreSQL, and seeds one demo on each engine for the tests to clone. */
export default async function setUp(project) {
  await findTestPrograms();
  const scratch = mkdtempSync(join(tmpdir(), "players-club-test-"));
  const postgresql = await startPostgresql();
  const tearDown = () => {
    postgresql.stop();
    rmSync(scratch, { recursive: true, force: true });
  };
  try {
    const seeded = { DATA_DIR: join(scratch, "seeded"), DATABASE_URL: await createDatabase(postgresql.url) };
    await Promise.all(
      Object.entries(seeded).map(async ([name, value]) =>
        (await startProcess("demo", { [name]: value, SECRET_KEY })).stop(),
      ),
    );
    project.provide("fixtures", { scratch, serverUrl: postgresql.url, seeded });
  } catch (error) {
    tearDown();
    throw error;
  }
  return tearDown;
}
