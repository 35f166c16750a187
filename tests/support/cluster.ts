import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { clientFor } from "./client.ts";
import { root } from "./command.ts";
import { freePort } from "./ports.ts";
import { unprivileged } from "./postgresql.ts";

export const hasClusterPrograms = Boolean(process.env.NGINX_PATH && process.env.PGBOUNCER_PATH);

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

/** `configure(folder)` gives the text of the file that `argumentsFor(file)` names. Resolves to the function that stops it. */
async function startDaemon(program, port, configure, argumentsFor) {
  const folder = mkdtempSync(join(tmpdir(), "players-club-daemon-"));
  chmodSync(folder, 0o777);
  const file = join(folder, "configuration");
  writeFileSync(file, configure(folder));
  const child = spawn(program, argumentsFor(file), {
    ...unprivileged,
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let said = "";
  child.stderr.on("data", (text) => {
    said += text;
  });
  const closed = once(child, "close");
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${program} ended: ${said}`);
    await sleep(20);
  }
  return async () => {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true });
  };
}

/** PgBouncer in transaction mode. Resolves to the variables that send a node through it. */
export async function startPgBouncer(databaseUrl) {
  const [port, direct] = [await freePort(), new URL(databaseUrl)];
  const configure = () => `
[databases]
* = host=${direct.hostname} port=${direct.port} user=${direct.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 12
server_login_retry = 1
`;
  const stop = await startDaemon(process.env.PGBOUNCER_PATH, port, configure, (file) => ["--quiet", file]);
  const pooled = Object.assign(new URL(direct), { port });
  return { env: { DATABASE_URL: pooled.href, DATABASE_DIRECT_URL: databaseUrl }, stop };
}

/** The deployment guide's own configuration, on these ports and without TLS, in front of three nodes. */
export async function startNginx(port, nodePorts) {
  const configure = (folder) => {
    const site = readFileSync(join(root, "docs/deploy/nginx.conf"), "utf8")
      .replace(/:432([123])/g, (_, place) => `:${nodePorts[place - 1]}`)
      .replace("443 ssl http2", `127.0.0.1:${port}`)
      .replace(/ssl_.*/g, "")
      .replace("/var/log/nginx", folder);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${folder};`);
    return `daemon off; pid ${folder}/pid; events { worker_connections 4096; } http { access_log off; ${temporary.join(" ")}\n${site} }`;
  };
  const stop = await startDaemon(process.env.NGINX_PATH, port, configure, (file) => ["-e", "stderr", "-c", file]);
  return { ...clientFor(port), stop };
}
