// Every npm script starts here, on whichever Node the machine has.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { holdBuild, installAndBuild, program, root, runtimeFolder } from "./checkout.mjs";
import { ensureNode } from "./node-runtime.mjs";

await ensureNode(runtimeFolder);

const [task, ...args] = process.argv.slice(2);

async function playersClub(commandLine) {
  holdBuild();
  // One club for the checkout, wherever in it the command is typed; other paths start from there.
  process.env.DATA_DIR ||= join(root, "data");
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv.splice(2, Number.POSITIVE_INFINITY, ...commandLine);
  await import("../dist/server/main.js");
}

async function afterBuild(module, ...options) {
  installAndBuild();
  await (await import(module)).default(...options);
}

const tasks = {
  start: () => playersClub(["demo", ...args]),
  cli: () => playersClub(args),
  build: installAndBuild,
  dev: () => afterBuild("./dev.mjs"),
  test: () => afterBuild("./test.mjs", { full: false, filters: args }),
  "test:full": () => afterBuild("./test.mjs", { full: true, filters: args }),
  bench: () => afterBuild("../tests/bench/run.ts", args),
  pictures: () => afterBuild("./pictures.mjs"),
  format() {
    process.exitCode = spawnSync(program("biome"), ["check", "--write", ...args], { stdio: "inherit" }).status;
  },
};

await tasks[task]();
