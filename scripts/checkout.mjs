// Keeps a checkout's dependencies and build up to date. Messages go to standard error, which leaves
// standard output to the command that was asked for.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { fail } from "./node-runtime.mjs";
import { enter, inTurn } from "./take-turns.mjs";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const runtimeFolder = join(root, ".runtime");
export const sourceFolders = ["shared", "widgets", "site", "demo", "scripts/build"];

const buildInputs = [...sourceFolders, "package-lock.json", "rollup.config.mjs", "astro.config.mjs", "tsconfig.json"];
const usersFolder = join(runtimeFolder, "running");
const buildersFolder = join(runtimeFolder, "building");

export const program = (name) => join(root, "node_modules/.bin", name);

function run(command, args) {
  // Settings of the npm that started us (an install from git passes --omit, --prefix and more) are not ours.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(omit|include|(local_)?prefix|global|dry_run)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ASTRO_TELEMETRY_DISABLED: "1" };
  const { status } = spawnSync(command, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`${relative(root, command)} ${args.join(" ")} failed.`);
}

function fingerprint(inputs) {
  const hash = createHash("sha256");
  const add = (path) => {
    if (statSync(path).isDirectory()) for (const name of readdirSync(path).sort()) add(join(path, name));
    else hash.update(relative(root, path)).update(readFileSync(path));
  };
  for (const input of inputs) add(join(root, input));
  return hash.digest("hex");
}

const steps = [
  {
    doing: "Installing dependencies",
    inputs: ["package-lock.json"],
    stamp: "node_modules/.inputs",
    // With scripts, this package's own `prepare` would call back into here.
    perform: () =>
      run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]),
  },
  {
    doing: "Building",
    inputs: buildInputs,
    stamp: "dist/.inputs",
    perform() {
      rmSync(join(root, "dist"), { recursive: true, force: true });
      run(program("rollup"), ["--config", "--silent"]);
      run(program("astro"), ["build", "--silent"]);
      run(process.execPath, ["scripts/build/finish.mjs"]);
    },
  },
];

function bringUpToDate() {
  for (const { doing, inputs, stamp, perform } of steps) {
    const stampFile = join(root, stamp);
    const current = fingerprint(inputs);
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === current) continue;
    console.error(`${doing}…`);
    perform();
    writeFileSync(stampFile, current);
  }
}

export function installAndBuild() {
  inTurn(buildersFolder, bringUpToDate);
}

/** Builds unless another process is running the present build, whose files would vanish under it. */
export function holdBuild() {
  inTurn(buildersFolder, () => {
    const { others } = enter(usersFolder);
    if (others.length === 0 || !existsSync(join(root, "dist/.inputs"))) bringUpToDate();
  });
}
