import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import { playersClub, startProcess } from "../support/command.ts";
import { sampleDatabase } from "../support/databases.ts";
import { identityCalls } from "../support/identity.ts";

test("Plaid's settings come all together or not at all", () => {
  expect(readConfig({}).plaid).toBeUndefined();
  expect(() => readConfig({ PLAID_CLIENT_ID: "a", PLAID_SECRET: "b" })).toThrow("PLAID_TEMPLATE_ID is required");
  const keys = { PLAID_CLIENT_ID: "a", PLAID_SECRET: "b", PLAID_TEMPLATE_ID: "c" };
  expect(readConfig(keys).plaid.origin).toBe("https://production.plaid.com");
});

test("staff list, see and approve a document by command, and the last four digits reach no log", async () => {
  const env = await sampleDatabase("PGlite");
  const demo = await startProcess("demo", { ...env, LOG_LEVEL: "debug" });
  const folder = mkdtempSync(join(tmpdir(), "players-club-document-"));
  onTestFinished(() => demo.stop().then(() => rmSync(folder, { recursive: true })));
  const run = (...args) => playersClub(["identity", ...args], env);
  const player = identityCalls(demo, await demo.player());
  for (const digits of ["0002", "0000", "0000", "0000"]) await player.check(digits);
  await player.upload();

  const { stdout } = await run("list");
  expect(stdout).toContain("100 Sample Trail, Phoenix");
  const [, id] = /^Document (\d+): Sandbox Player/m.exec(stdout);
  const file = join(folder, "document.webp");
  await run("save", id, file);
  expect((await sharp(file).metadata()).width).toBe(320);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await run("approve", id)).stdout).toContain("Approved");
  expect(await player.isVerified()).toBe(true);
  expect(await run("reject", id, "--reason", "mismatch")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No document"),
  });
  expect(demo.output.stderr).toContain("INTERNAL_SERVER_ERROR");
  expect(demo.output.stderr).not.toMatch(/\b000[02]\b/);
});
