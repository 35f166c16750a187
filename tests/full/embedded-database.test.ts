import fs, { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { keepUp } from "#server/platform/database/upkeep.ts";
import { playersClub, startProcess } from "../support/command.ts";
import { emptyDatabase, sampleDatabase, scratchFile, scratchFolder } from "../support/databases.ts";
import { openTestClub } from "../support/demo.ts";

async function openEmbedded() {
  const club = await openTestClub(await sampleDatabase("PGlite"));
  onTestFinished(club.close);
  return club;
}

test("a commit reaches the disk before it is acknowledged", async () => {
  const club = await openEmbedded();
  const fsync = vi.spyOn(fs, "fsyncSync");
  await club.execute("select 1");
  expect(fsync).not.toHaveBeenCalled();
  await club.execute("update games set hold_hours = 1");
  expect(fsync).toHaveBeenCalled();
  fsync.mockRestore();
});

test("upkeep reclaims dead rows and takes a checkpoint", async () => {
  const club = await openEmbedded();
  const measure = async () =>
    (await club.execute("select pg_relation_size('churn') as bytes, (pg_control_checkpoint()).redo_lsn")).rows[0];
  await club.execute("create table churn as select generate_series(1, 20000)");
  await club.execute("delete from churn");
  const before = await measure();
  await keepUp(club);
  const after = await measure();
  expect([before.bytes > 0, after.bytes]).toEqual([true, 0]);
  expect(after.redo_lsn).not.toBe(before.redo_lsn);
});

test("a second server on the folder is refused, while commands go through the first, however long the path", async () => {
  const DATA_DIR = join(scratchFolder(), "a-long-name-".repeat(12));
  mkdirSync(DATA_DIR);
  const env = { ...(await sampleDatabase("PGlite")) };
  fs.cpSync(env.DATA_DIR, DATA_DIR, { recursive: true });
  env.DATA_DIR = DATA_DIR;
  const demo = await startProcess("demo", env);
  onTestFinished(() => demo.stop());

  expect(await playersClub(["demo"], { ...env, PORT: demo.port + 2 })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is in use by another"),
  });
  expect(statSync(dirname(readFileSync(join(DATA_DIR, "control-address"), "utf8"))).mode & 0o777).toBe(0o700);

  const bad = scratchFile(`game,ticket,validation,price\n${"1401,1,001,5\n".repeat(200_000)}`);
  expect(await playersClub(["import", "tickets", bad], env)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^Line 2, .*Stopped after 20 faults/s),
  });
  const dryRun = await playersClub(["import", "tickets", "demo/samples/tickets.csv", "--dry-run"], env);
  expect(
    dryRun.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).game),
  ).toEqual([1401, 1401, 1402, 1403, 201, 700]);
  expect((await playersClub(["import", "tickets", "demo/samples/tickets.csv"], env)).stdout).toContain("6 added");
});

test("a folder from another version of the engine is refused", async () => {
  const env = await sampleDatabase("PGlite");
  writeFileSync(join(env.DATA_DIR, "database/PGLITE_VERSION"), "0.3.14\n");
  expect(await playersClub(["check-ledger"], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("made by PGlite 0.3.14"),
  });
});

test("the secret key is made once, for its owner alone, and nothing opens without it", async () => {
  const env = await emptyDatabase("PGlite");
  const file = join(env.DATA_DIR, "secret.key");
  expect((await playersClub(["check-ledger"], env)).status).toBe(0);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const SECRET_KEY = readFileSync(file, "utf8").trim();
  rmSync(file);

  expect((await playersClub(["check-ledger"], env)).stderr).toContain("SECRET_KEY is not set");
  expect((await playersClub(["check-ledger"], { ...env, SECRET_KEY: "x".repeat(32) })).stderr).toContain(
    "SECRET_KEY does not match",
  );
  expect((await playersClub(["check-ledger"], { ...env, SECRET_KEY })).status).toBe(0);
});
