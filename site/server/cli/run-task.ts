import type { ReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { Readable, type Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Club } from "../platform/club.ts";
import { type Config, readConfig } from "../platform/config.ts";
import { FolderInUse } from "../platform/database/folder-lock.ts";
import { isDatabaseAway } from "../platform/database/is-database-away.ts";
import { OperatorError } from "../platform/operator-error.ts";
import { handToServer } from "./control-socket.ts";
import { readingOf, withProgress } from "./progress.ts";
import type { Task, Terminal } from "./task.ts";

/** Covers a server that is still starting, or another command at work. */
const WAIT_FOR_FOLDER_MS = 60_000;

export async function openFile(path: string): Promise<ReadStream> {
  try {
    const file = await open(path);
    if (!(await file.stat()).isDirectory()) return file.createReadStream();
    await file.close();
    throw new Error("it is a folder");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new OperatorError(`Cannot read ${path}: ${code === "ENOENT" ? "there is no such file" : message}.`);
  }
}

const lineWriter = (stream: Writable) => (text: string) =>
  new Promise<void>((done) => stream.write(`${text}\n`, () => done()));

/** False if another process has the data folder. */
async function performHere(config: Config, task: Task, terminal: Terminal): Promise<boolean> {
  // Loaded late: a command that a server performs needs none of this.
  const [{ openClub }, { createLog }, { perform }] = await Promise.all([
    import("../platform/club.ts"),
    import("../platform/log.ts"),
    import("./tasks.ts"),
  ]);
  let club: Club;
  try {
    club = await openClub(config, createLog(config));
  } catch (error) {
    if (error instanceof FolderInUse) return false;
    throw error;
  }
  try {
    await perform(club, task, terminal);
  } catch (error) {
    if (!isDatabaseAway(error)) throw error;
    const cause = (error as Error).message;
    throw new OperatorError(`The database stopped before the command finished (${cause}). It is safe to run it again.`);
  } finally {
    await club.close();
  }
  return true;
}

async function performAnywhere(config: Config, task: Task, terminal: Terminal): Promise<void> {
  for (const deadline = Date.now() + WAIT_FOR_FOLDER_MS; Date.now() < deadline; await sleep(250)) {
    if (!config.databaseUrl && (await handToServer(config.dataDir, task, terminal))) return;
    if (await performHere(config, task, terminal)) return;
  }
  throw new OperatorError(`DATA_DIR ${config.dataDir} is in use by another command. Try again when that has finished.`);
}

/** Performs a command here, or in the server that holds the embedded database. */
export async function runTask(
  task: Task,
  path?: string,
  print = lineWriter(process.stdout),
  describe = (): string => "still working",
): Promise<void> {
  const config = readConfig(process.env);
  const file = path === undefined ? undefined : await openFile(path);
  const terminal = { input: file ?? Readable.from([]), print, note: lineWriter(process.stderr) };
  try {
    await withProgress(file && path ? readingOf(file, path) : describe, () => performAnywhere(config, task, terminal));
  } finally {
    file?.destroy();
  }
}
