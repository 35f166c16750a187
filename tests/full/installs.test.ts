import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { browserForSuite } from "../support/browser.ts";
import { playersClub, root, startProcess } from "../support/command.ts";
import { scratchFolder } from "../support/databases.ts";
import { enterImportedTicketAsGuest, TICKET_FILE } from "../support/main-job.ts";

const visit = browserForSuite();
const TEN_MINUTES = 600_000;

/** The machine's own environment, with its own Node, as a newcomer has it. */
const machine = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|INIT_CWD|NODE_ENV|VITEST|MODE|PROD|DEV|SSR|BASE_URL|TEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
};
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env: machine })).stdout;

/** A new repository that holds the working tree as it stands. */
async function freshClone() {
  const folder = scratchFolder();
  const files = (await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files.filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, file), join(folder, file));
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  await run(
    folder,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@club.example",
    "commit",
    "--quiet",
    "--message=Test",
  );
  return folder;
}

async function doTheMainJob(start, importOptions, env) {
  const demo = await start;
  onTestFinished(() => demo.stop());
  writeFileSync(join(importOptions.cwd, "tickets.csv"), TICKET_FILE);
  expect((await playersClub(["import", "tickets", "tickets.csv"], env, importOptions)).stdout).toBe(
    "Imported tickets: 1 added, 0 updated, 0 unchanged.\n",
  );
  await enterImportedTicketAsGuest(await visit(), demo);
}

async function installAndDoTheMainJob(specifier) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  await run(cwd, "npm", "install", "--no-audit", specifier);
  const options = { cwd, program: [join(cwd, "node_modules/.bin/players-club")] };
  const env = { ...machine, XDG_CACHE_HOME: scratchFolder() };
  await doTheMainJob(startProcess("demo", env, options), options, env);
}

test("npm start works in a fresh clone, and the command takes paths from where it was typed", {
  timeout: TEN_MINUTES,
}, async () => {
  const clone = await freshClone();
  const cwd = join(clone, "docs/elsewhere");
  mkdirSync(cwd, { recursive: true });
  // npm does not pass every signal on, so the test stops the launcher that `npm start` names.
  const start = startProcess("start", machine, { cwd: clone, program: ["node", "scripts/launch.mjs"] });
  await doTheMainJob(start, { cwd, program: ["npm", "run", "-s", "cli", "--"] }, machine);
});

test("the packed package does the main job", { timeout: TEN_MINUTES }, async () => {
  const clone = await freshClone();
  await run(clone, "npm", "ci", "--no-audit");
  await run(clone, "npm", "pack");
  await installAndDoTheMainJob(
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith(".tgz")),
    ),
  );
});

test("an install from a git URL does the main job", { timeout: TEN_MINUTES }, async () => {
  await installAndDoTheMainJob(`git+file://${await freshClone()}`);
});
