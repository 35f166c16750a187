import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { playersClub, SECRET_KEY, startProcess } from "../support/command.ts";
import { ENGINES, emptyDatabase, sampleDatabase, scratchFile, scratchFolder } from "../support/databases.ts";
import { openTestClub } from "../support/demo.ts";
import { queryOnce } from "../support/postgresql.ts";
import { wholeDatabase } from "../support/tables.ts";

const NEW_KEY = "another secret key, long enough to be taken";

async function run(env, ...args) {
  const { status, stdout, stderr } = await playersClub(args, env);
  return status === 0 ? stdout : `failed: ${stderr}`;
}

async function backupOf(env) {
  const file = join(scratchFolder(), "club.backup");
  expect(await run(env, "backup", file)).toContain("SECRET_KEY is not included");
  return file;
}

async function restored(engine, file) {
  const env = { ...(await emptyDatabase(engine)), SECRET_KEY };
  expect(await run(env, "restore", file)).toMatch(/^Restored/);
  return env;
}

test("a club goes from the embedded database to PostgreSQL and back, equal in every table", async () => {
  const embedded = await sampleDatabase("PGlite");
  const club = await openTestClub(embedded);
  await club.execute("update players set first_name = $1, last_name = '' where id = 1", ['"(a,\\b)"\n\u2028 🌵NULL']);
  await club.transaction((trx) => club.queue.add(trx, "linkRequests", [{ purpose: "password", email: "a@b.example" }]));
  await club.close();
  const before = await wholeDatabase(embedded);
  for (const name of ["postings", "drawing_files", "(jobs)", "(triggers)"]) expect(before[name]).not.toEqual([]);

  const onServer = await restored("PostgreSQL", await backupOf(embedded));
  expect(await wholeDatabase(onServer)).toEqual(before);
  expect(await wholeDatabase(await restored("PGlite", await backupOf(onServer)))).toEqual(before);
});

test.each(ENGINES)("a backup taken on %s amid ticket entries is of one moment", async (engine) => {
  const env = await sampleDatabase(engine);
  const demo = await startProcess("demo", env);
  onTestFinished(() => demo.stop());
  const [first, player, ticket] = [await demo.player(), await demo.player(), await demo.ticket()];
  await demo.enter(first, ticket);
  let isDone = false;
  const backingUp = backupOf(env).finally(() => {
    isDone = true;
  });
  while (!isDone) await demo.enter(await demo.player(), await demo.ticket());
  const file = await backingUp;
  expect(statSync(file).mode & 0o077).toBe(0);

  const copy = await restored("PostgreSQL", file);
  expect(await run(copy, "check-ledger")).toContain("Every balance agrees");
  const again = await startProcess("demo", copy);
  onTestFinished(() => again.stop());
  expect((await again.enter(player, ticket)).body.key).toBe("ticket.duplicateOther");
  expect((await again.enter(await again.player(), await again.ticket())).status).toBe(201);
  const [{ held }] = await queryOnce(copy.DATABASE_URL, "select sum(points + pending_points) as held from wallets");
  const report = await again.api("GET /staff/reports/points", await again.staff("auditor"));
  expect(report.body.totals.outstanding).toBe(Number(held));
});

test("a restore that cannot be whole changes nothing, and a failed backup keeps the last one", async () => {
  const full = await sampleDatabase("PostgreSQL");
  const file = await backupOf(full);
  const bytes = readFileSync(file);
  const text = gunzipSync(bytes).toString();
  const empty = await emptyDatabase("PostgreSQL");
  for (const [content, cause] of [
    [bytes.subarray(0, -4), "unexpected end of file"],
    [gzipSync(text.slice(0, text.lastIndexOf('{"end"'))), "it stops before its end"],
    [gzipSync(text.replace('"migrations":[', '"migrations":["999-later",')), "from a later release"],
    ["code,price\n", "it does not begin as one"],
  ])
    expect(await run(empty, "restore", scratchFile(content))).toContain(cause);
  expect(await run({ ...empty, SECRET_KEY: NEW_KEY }, "restore", file)).toContain("SECRET_KEY does not match");
  expect(await queryOnce(empty.DATABASE_URL, "select from pg_tables where schemaname = 'public'")).toEqual([]);
  expect(await run(full, "restore", file)).toContain("already holds a club");

  expect(await run(empty, "backup", file)).toContain("There is no club here");
  expect([readFileSync(file).equals(bytes), readdirSync(join(file, ".."))]).toEqual([true, ["club.backup"]]);
  expect(await run(full, "backup", join(file, "../no/such"))).toContain("there is no such folder");
});

test("SECRET_KEY is rotated by starting once with the one before it", async () => {
  const env = await sampleDatabase("PostgreSQL");
  const old = await startProcess("demo", env);
  onTestFinished(() => old.stop());
  const [player, tickets] = [await old.player(), [await old.ticket(), await old.ticket()]];
  const rotated = await startProcess("demo", { ...env, SECRET_KEY: NEW_KEY, PREVIOUS_SECRET_KEY: SECRET_KEY });
  onTestFinished(() => rotated.stop());

  expect([(await old.enter(player, tickets[0])).status, (await rotated.enter(player, tickets[1])).status]).toEqual([
    201, 201,
  ]);
  expect(await run({ ...env, SECRET_KEY: NEW_KEY }, "check-ledger")).toContain("Every balance agrees");
  expect(await run(env, "check-ledger")).toContain("SECRET_KEY does not match");
});
