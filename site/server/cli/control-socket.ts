// The embedded database admits one process. While a server holds it, commands send their work over
// a socket in a folder that only its owner can enter: the task in a header, the file as the body,
// and the output back as JSON lines.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { jsonLine } from "../platform/json-line.ts";
import type { Log } from "../platform/log.ts";
import { OperatorError } from "../platform/operator-error.ts";
import type { Stop } from "../platform/repeat.ts";
import type { Task, Terminal } from "./task.ts";

type Message = { print: string } | { note: string } | { failure: string | null };
type Perform = (task: Task, terminal: Terminal) => Promise<void>;

/** The kernel allows a socket's path about a hundred bytes. */
const MAX_FOLDER_BYTES = 90;
const addressFile = (dataDir: string): string => join(dataDir, "control-address");

function privateFolder(dataDir: string): string {
  const folder = join(dataDir, "control");
  if (Buffer.byteLength(folder) > MAX_FOLDER_BYTES) return mkdtempSync(join(tmpdir(), "players-club-"));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { mode: 0o700 });
  return folder;
}

async function answer(incoming: IncomingMessage, outgoing: ServerResponse, perform: Perform, log: Log): Promise<void> {
  const send = (message: Message): Promise<void> =>
    new Promise((resolve, reject) => {
      outgoing.write(jsonLine(message), (error) => (error ? reject(error) : resolve()));
    });
  let failure: string | null = null;
  try {
    await perform(JSON.parse(decodeURIComponent(String(incoming.headers.task))), {
      // An import that stops early must leave the socket open for its message.
      input: incoming.iterator({ destroyOnReturn: false }),
      print: (print) => send({ print }),
      note: (note) => send({ note }),
    });
  } catch (err) {
    if (outgoing.destroyed) log.warn("a command was interrupted");
    else if (!(err instanceof OperatorError)) log.error({ err }, "a command failed");
    failure = (err as Error).message;
  }
  outgoing.end(jsonLine({ failure }));
  incoming.resume();
}

export async function serveTasks(dataDir: string, perform: Perform, log: Log): Promise<Stop> {
  const folder = privateFolder(dataDir);
  const path = join(folder, "socket");
  const underWay = new Set<Promise<void>>();
  const server = createServer({ requestTimeout: 0, maxHeaderSize: 1_000_000 }, (incoming, outgoing) => {
    const answering = answer(incoming, outgoing, perform, log).finally(() => underWay.delete(answering));
    underWay.add(answering);
  });
  await once(server.listen(path), "listening");
  writeFileSync(addressFile(dataDir), path, { mode: 0o600 });
  return async () => {
    rmSync(addressFile(dataDir), { force: true });
    server.close().closeAllConnections();
    // An interrupted import still needs the database, to clear up.
    await Promise.all(underWay);
    rmSync(folder, { recursive: true, force: true });
  };
}

async function connectToServer(dataDir: string): Promise<Socket | null> {
  try {
    const socket = connect(readFileSync(addressFile(dataDir), "utf8"));
    await once(socket, "connect");
    return socket;
  } catch {
    return null;
  }
}

/** False if no server is listening. */
export async function handToServer(dataDir: string, task: Task, terminal: Terminal): Promise<boolean> {
  const socket = await connectToServer(dataDir);
  if (!socket) return false;
  const headers = { task: encodeURIComponent(JSON.stringify(task)), connection: "keep-alive" };
  const outgoing = request({ method: "POST", headers, createConnection: () => socket });
  pipeline(terminal.input, outgoing, () => {});

  let failure: string | null = "The server stopped before the command finished. It is safe to run it again.";
  try {
    const [incoming] = await once(outgoing, "response");
    for await (const line of createInterface({ input: incoming })) {
      const message: Message = JSON.parse(line);
      if ("print" in message) await terminal.print(message.print);
      else if ("note" in message) await terminal.note(message.note);
      else failure = message.failure;
    }
  } catch {
    // The failure above already says what a broken connection means.
  }
  socket.destroy();
  if (failure !== null) throw new OperatorError(failure);
  return true;
}
