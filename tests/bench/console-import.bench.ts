import { readFileSync } from "node:fs";
import { hasClusterPrograms, startNginx } from "../support/cluster.ts";
import { startProcess } from "../support/command.ts";
import { importsOf, ticketFile } from "../support/imports.ts";
import { freePort } from "../support/ports.ts";
import { figure, startRig, timed } from "./rig.ts";

const peakMegabytes = ({ pid }) => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

export default async function* consoleImport() {
  if (!hasClusterPrograms) return yield { what: "skipped", ours: "nginx or PgBouncer is not installed" };
  await using rig = await startRig();
  const nodes = [rig.demo, await startProcess("demo", rig.demo.env)];
  const front = await startNginx(await freePort(), [nodes[0].port, nodes[1].port, nodes[1].port]);
  try {
    const admin = importsOf(front, await rig.demo.staff("admin"));
    for (const [game, count] of [
      [1402, 100_000],
      [1403, 1_000_000],
    ]) {
      const file = ticketFile(game, count);
      const upload = await timed(() => admin.upload("tickets", file));
      const run = await timed(() => admin.run(upload.result));
      if (run.result.added !== count) throw new Error(JSON.stringify(run.result));
      yield {
        what: `${figure(count)} tickets through nginx`,
        ours: `upload ${figure(upload.seconds, 1)} s, import ${figure(run.seconds, 1)} s`,
        baseline: `the nodes' peak memory ${nodes.map((node) => figure(peakMegabytes(node))).join(" and ")} MB`,
      };
    }
  } finally {
    await Promise.all([front.stop(), nodes[1].stop()]);
  }
}
