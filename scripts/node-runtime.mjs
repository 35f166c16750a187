// Plain JavaScript that runs on Node 20: its job is to get from there to Node 24.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import { inTurn } from "./take-turns.mjs";

const NODE_MAJOR = 24;

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Installs a conda-forge package into `prefix` once, and returns its folder of programs. */
export function fromCondaForge(spec, prefix, adviceWithoutMicromamba) {
  const finished = join(prefix, ".installed");
  function install() {
    if (existsSync(finished)) return;
    rmSync(prefix, { recursive: true, force: true });
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge", spec];
    const { error, status } = spawnSync("micromamba", args, { stdio: ["ignore", 2, 2] });
    if (error) fail(adviceWithoutMicromamba);
    if (status !== 0) fail(`micromamba could not install ${spec}.`);
    writeFileSync(finished, "");
  }
  if (!existsSync(finished)) inTurn(`${prefix}.installing`, install);
  return join(prefix, "bin");
}

/**
 * Returns at once on a new enough Node. Otherwise runs this same script again on a Node kept in
 * `runtimeFolder`, and exits with its status.
 */
export async function ensureNode(runtimeFolder) {
  if (Number.parseInt(process.versions.node, 10) >= NODE_MAJOR) return stopWithParent();

  const programs = fromCondaForge(
    `nodejs=${NODE_MAJOR}`,
    join(runtimeFolder, `node-${NODE_MAJOR}`),
    `Players Club needs Node ${NODE_MAJOR} or later, and this is Node ${process.versions.node}. ` +
      `Install Node ${NODE_MAJOR}, or install micromamba and this command will fetch it.`,
  );
  const child = spawn(join(programs, "node"), process.argv.slice(1), {
    stdio: ["inherit", "inherit", "inherit", "ipc"],
    env: { ...process.env, PATH: programs + delimiter + process.env.PATH },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  await new Promise(() =>
    child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal])),
  );
}

/** SIGKILL cannot be passed on. Without this, killing the launcher would leave a server holding the data folder. */
function stopWithParent() {
  if (!process.channel) return;
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.channel.unref();
}
