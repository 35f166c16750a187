import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { root, sourceFolders } from "./checkout.mjs";

/** Runs the demo, and rebuilds and restarts it when a source file changes. */
export default function dev() {
  const start = () => {
    const child = spawn(process.execPath, [join(root, "scripts/launch.mjs"), "start"], {
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    });
    return { child, exited: once(child, "exit") };
  };
  let demo = start();
  let restarts = Promise.resolve();
  let settling;

  async function restart() {
    demo.child.kill();
    await demo.exited;
    demo = start();
  }

  for (const folder of sourceFolders) {
    watch(join(root, folder), { recursive: true }, () => {
      clearTimeout(settling);
      settling = setTimeout(() => {
        restarts = restarts.then(restart);
      }, 200);
    });
  }
}
