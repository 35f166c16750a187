// Commands in several terminals share one checkout. This runs before any dependency is installed, so
// a process marks its presence with a file named after its id, which a crash leaves harmless.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

/** Marks this process in the folder until it exits or leaves, and lists the others that are there. */
export function enter(folder) {
  mkdirSync(folder, { recursive: true });
  const marker = join(folder, String(process.pid));
  writeFileSync(marker, "");
  const others = readdirSync(folder).filter((pid) => {
    if (isAlive(Number(pid))) return Number(pid) !== process.pid;
    return rmSync(join(folder, pid), { force: true });
  });
  function leave() {
    process.off("exit", leave);
    rmSync(marker, { force: true });
  }
  process.on("exit", leave);
  return { others, leave };
}

/** Does the work once no other process is doing any under this folder. */
export function inTurn(folder, work) {
  for (let tries = 1; ; tries++) {
    const { others, leave } = enter(folder);
    try {
      if (others.length === 0) return work();
    } finally {
      leave();
    }
    if (tries === 10) console.error(`Waiting for process ${others[0]}, which is installing or building (${folder})…`);
    // Of a random length, so that two who arrived together do not meet again.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50 + Math.random() * 200);
  }
}
