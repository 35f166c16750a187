import { execFileSync } from "node:child_process";
import { open } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { playersClub, startProcess } from "../support/command.ts";
import { sampleDatabase, scratchFile, scratchFolder } from "../support/databases.ts";
import { queryOnce } from "../support/postgresql.ts";

const tickets = (count) =>
  `game,ticket,validation,price\n${Array.from({ length: count }, (_, n) => `1401,${1401900000000 + n},123,5\n`).join("")}`;

test("an import that loses its database says so, and can be run again", async () => {
  const [env, file] = [await sampleDatabase("PostgreSQL"), scratchFile(tickets(3))];
  const holder = new pg.Client(env.DATABASE_URL);
  await holder.connect();
  await holder.query("begin; lock tickets");
  const importing = playersClub(["import", "tickets", file], env);
  const cutOff = `select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(() => queryOnce(env.DATABASE_URL, cutOff), { timeout: 15_000 }).toHaveLength(1);
  const { status, stderr } = await importing;
  await holder.end();

  expect(status).toBe(1);
  expect(stderr).toMatch(/The database stopped before the command finished .* run it again.\n$/);
  expect((await playersClub(["import", "tickets", file], env)).stdout).toContain("3 added");
});

test("a server stopped in the middle of an import clears up, and stores none of it", async () => {
  const env = await sampleDatabase("PGlite");
  const server = await startProcess("demo", env);
  onTestFinished(() => server.stop());
  const pipe = join(scratchFolder(), "tickets.csv");
  execFileSync("mkfifo", [pipe]);
  const importing = playersClub(["import", "tickets", pipe], env);
  const writer = await open(pipe, "w");
  // More than the buffers on the way can hold, so the server has begun.
  await writer.writeFile(tickets(40_000));
  const { stderr } = await server.stop();
  await writer.close();

  expect(stderr).not.toContain('"level":"error"');
  expect((await importing).stderr).toContain("safe to run it again");
  expect((await playersClub(["import", "tickets", scratchFile(tickets(3))], env)).stdout).toContain("3 added");
});
