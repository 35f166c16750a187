import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { OperatorError } from "../operator-error.ts";

export class FolderInUse extends OperatorError {}

/** The kernel holds the lock, so a crash releases it. Returns the function that unlocks. */
export function lockFolder(folder: string): () => void {
  let descriptor: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    descriptor = openSync(join(folder, "lock"), "a", 0o600);
  } catch (error) {
    throw new OperatorError(`DATA_DIR cannot be written: ${(error as Error).message}`);
  }
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new FolderInUse(
      `DATA_DIR ${folder} is in use by another players-club process. Stop that one, or use another folder. ` +
        "To run several nodes, set DATABASE_URL.",
    );
  }
  return () => closeSync(descriptor);
}
