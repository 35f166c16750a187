import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { playersClub, root, SECRET_KEY, startProcess } from "../support/command.ts";
import { sampleDatabase, scratchFolder } from "../support/databases.ts";
import { freePort } from "../support/ports.ts";
import { createDatabase, startPostgresql } from "../support/postgresql.ts";
import { startSmtp } from "../support/smtp.ts";

/** Stands before the mail server. While stalled, it takes connections and passes nothing on. */
async function startStallingProxy(smtpUrl) {
  const port = await freePort();
  const sockets = new Set();
  let isStalled = false;
  const keep = (socket) =>
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket))) && socket;
  const dropAll = () => {
    for (const socket of sockets) socket.destroy();
  };
  const server = createServer((incoming) => {
    keep(incoming);
    if (isStalled) return;
    const onward = keep(connect(new URL(smtpUrl).port, "127.0.0.1")).on("close", () => incoming.destroy());
    incoming.pipe(onward).pipe(incoming);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `smtp://127.0.0.1:${port}`,
    async stallFor(ms) {
      isStalled = true;
      for (const socket of sockets) socket.unpipe();
      await sleep(ms);
      isStalled = false;
      dropAll();
    },
    stop() {
      server.close();
      dropAll();
    },
  };
}

/** Nodes on a PostgreSQL of their own, with each fault that can be done to them. A fault resolves once it is over. */
export async function startRig(nodeCount) {
  const [postgresql, smtp] = await Promise.all([startPostgresql(), startSmtp()]);
  const proxy = await startStallingProxy(smtp.url);
  const env = { DATABASE_URL: await createDatabase(postgresql.url), SECRET_KEY };
  const backup = join(scratchFolder(), "sample.backup");
  await playersClub(["backup", backup], await sampleDatabase("PostgreSQL"));
  await playersClub(["restore", backup], env);

  const program = [process.execPath, join(root, "tests/soak/node.ts")];
  const outputs = [];
  async function startNode(more) {
    const node = await startProcess("", { ...env, SMTP_URL: proxy.url, LOG_LEVEL: "error", ...more }, { program });
    outputs.push(node.output);
    return node;
  }
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => startNode()));
  const faults = {
    async killNode(random) {
      const place = Math.floor(random() * nodes.length);
      await nodes[place].stop("SIGKILL");
      nodes[place] = await startNode({ PORT: nodes[place].port });
    },
    async crashDatabase() {
      postgresql.crash();
      await sleep(300);
      postgresql.start();
    },
    async stopMail() {
      await smtp.stop();
      await sleep(500);
      await smtp.start();
    },
    stallMail: () => proxy.stallFor(500),
  };
  return {
    env,
    nodes,
    smtp,
    faults,
    /** Each different error that any node, living or killed, has logged. */
    errors: () => [...new Set(outputs.flatMap(({ stderr }) => stderr.match(/"err":.*?"stack"/g) ?? []))].join("\n"),
    async stop() {
      await Promise.all([...nodes.map((node) => node.stop("SIGKILL")), smtp.stop()]);
      proxy.stop();
      postgresql.stop();
    },
  };
}
