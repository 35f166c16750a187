import type { ReadStream } from "node:fs";
import { statSync } from "node:fs";

/** A person at a terminal wants news sooner than a log does. */
const EVERY_MS = process.stderr.isTTY ? 3000 : 30_000;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** Says on standard error how the work is going, once it has taken a while. */
export async function withProgress<Result>(describe: () => string, work: () => Promise<Result>): Promise<Result> {
  const startedAt = Date.now();
  const timer = setInterval(
    () => console.error(`${Math.round((Date.now() - startedAt) / 1000)} s: ${describe()}`),
    EVERY_MS,
  );
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}

export function readingOf(file: ReadStream, path: string): () => string {
  // A pipe has no size.
  const { size } = statSync(path);
  return () =>
    file.readableEnded
      ? "read it all, now storing"
      : `read ${megabytes(file.bytesRead)}${size ? ` of ${megabytes(size)}` : ""}`;
}
