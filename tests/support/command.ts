import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { clientFor } from "./client.ts";
import { freePort } from "./ports.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const SECRET_KEY = "a secret key that only the tests ever use";

const BUILT = [process.execPath, `${root}scripts/players-club.mjs`];

function start(args, env, { program = BUILT, cwd = root } = {}) {
  const child = spawn(program[0], [...program.slice(1), ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

/** Runs the built command to its end. */
export function playersClub(args, env, options) {
  return start(args, env, options).ended;
}

/** Starts `demo` or `serve` as a process of its own, and waits until it says that it is running. */
export async function startProcess(command, env, options) {
  const port = env.PORT ?? (await freePort());
  const { child, output, ended } = start([command], { ...env, PORT: port }, options);
  const announced = new Promise((resolve) =>
    child.stdout.on("data", () => /http:\/\/|https:\/\//.test(output.stdout) && resolve(null)),
  );
  const failure = await Promise.race([announced, ended]);
  if (failure) throw new Error(`${command} ended with ${failure.status}: ${failure.stderr}`);
  return {
    ...clientFor(Number(port)),
    env,
    output,
    pid: child.pid,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}
