import { randomBytes } from "node:crypto";
import { open, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { Command } from "commander";
import { readConfig } from "../platform/config.ts";
import { syncPath } from "../platform/database/sync-path.ts";
import { OperatorError } from "../platform/operator-error.ts";
import { megabytes, readingOf, withProgress } from "./progress.ts";
import { openFile, runTask } from "./run-task.ts";

/** Written under another name and then moved, so that a failure never costs the backup that was there. */
async function backUp(path: string): Promise<void> {
  const cannotWrite = (cause: string): OperatorError => new OperatorError(`Cannot write ${path}: ${cause}.`);
  if ((await stat(path).catch(() => null))?.isFile() === false) throw cannotWrite("it is not a plain file");
  const draft = `${path}.${randomBytes(4).toString("hex")}.partial`;
  const opened = await open(draft, "wx", 0o600).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw cannotWrite(code === "ENOENT" ? "there is no such folder" : message);
  });
  const file = opened.createWriteStream({ flush: true });
  // Most of a large club is hashes, which a higher level takes longer over and shrinks no further.
  const gzip = createGzip({ level: 1 });
  const written = pipeline(gzip, file).catch(({ message }: Error) => Promise.reject(cannotWrite(message)));
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => gzip.write(text, (error) => (error ? reject(error) : resolve())));
  try {
    const describe = (): string => `wrote ${megabytes(file.bytesWritten)}`;
    const read = runTask({ name: "backUp", options: {} }, undefined, write, describe).then(() => gzip.end());
    await Promise.all([written, read]);
    await rename(draft, path);
    syncPath(dirname(path));
  } finally {
    await rm(draft, { force: true });
  }
  console.log(`Backed up the club to ${path} (${megabytes(file.bytesWritten)}).`);
  console.log(
    "SECRET_KEY is not included, and restoring needs it. Keep it apart from this file, which holds personal data.",
  );
}

async function restore(path: string): Promise<void> {
  const config = readConfig(process.env);
  const [{ readBackup }, { restoreBackup }, { createLog }] = await Promise.all([
    import("../platform/backup/read-backup.ts"),
    import("../platform/backup/restore-backup.ts"),
    import("../platform/log.ts"),
  ]);
  const file = await openFile(path);
  const backup = await readBackup(file);
  const { kind, madeAt } = backup.header;
  const moreTables = kind === "demo" ? (await import("#demo/sandbox/tables.ts")).SANDBOX_TABLES : "";
  const rowCount = await withProgress(readingOf(file, path), () =>
    restoreBackup(config, createLog(config), backup, moreTables),
  );
  console.log(`Restored the club as it stood at ${madeAt}: ${rowCount.toLocaleString("en-US")} rows.`);
}

export function addBackupCommands(program: Command): void {
  program.command("backup <file>").description("write the whole club to one file, even while it serves").action(backUp);
  program
    .command("restore <file>")
    .description("fill an empty database, of either kind, from a backup")
    .action(restore);
}
