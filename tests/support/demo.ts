import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startDemo } from "#demo/index.ts";
import { perform } from "#server/cli/tasks.ts";
import { changeSettings } from "#server/features/club/index.ts";
import { addKey } from "#server/features/keys/index.ts";
import { checkLedger } from "#server/features/ledger/index.ts";
import { openClub } from "#server/platform/club.ts";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { clientFor } from "./client.ts";
import { sampleDatabase } from "./databases.ts";
import { freePort } from "./ports.ts";

export function openTestClub(env) {
  const config = readConfig({ LOG_LEVEL: "error", ...env });
  return openClub(config, createLog(config));
}

/** A demo in this process, reached over real HTTP. Tests use `club` only for what no call or command can set up yet. */
export async function startDemoHere(env) {
  const port = await freePort();
  const club = await openTestClub({ ...env, PORT: String(port) });
  const stop = await startDemo(club);
  const client = clientFor(port);

  return {
    ...client,
    env,
    club,
    feedKey: await addKey(club, randomUUID()),
    rows: async (text, values) => (await club.execute(text, values)).rows,
    moveClockBy: (ms) => client.sandbox("/clock", { now: new Date(club.now().getTime() + ms).toISOString() }),
    /** Until the end of the calling test. */
    async withSettings(changes) {
      const before = Object.keys(changes).map((name) => [
        name,
        name.split(".").reduce((group, member) => group[member], club.settings),
      ]);
      onTestFinished(() => changeSettings(club, Object.fromEntries(before)));
      await changeSettings(club, changes);
    },
    /** Resolves to the lines that the command would print. */
    async importText(kind, content, options = {}) {
      const lines = [];
      const print = async (text) => void lines.push(...text.split("\n"));
      await perform(
        club,
        { name: "import", options: { kind, ...options } },
        { input: Readable.from([Buffer.from(content)]), print, note: print },
      );
      return lines;
    },
    stop: () => stop().then(club.close),
  };
}

/** A fresh sample club for the enclosing suite. Whatever the suite does, the ledger must agree with itself afterwards. */
export function demoForSuite(engine = "PostgreSQL", env = {}) {
  const demo = {};
  beforeAll(async () => {
    Object.assign(demo, await startDemoHere({ ...(await sampleDatabase(engine)), ...env }));
  });
  afterAll(async () => {
    const { differences } = await checkLedger(demo.club);
    await demo.stop();
    expect(differences).toEqual([]);
  });
  return demo;
}
