import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { SECRET_KEY } from "./command.ts";
import { createDatabase } from "./postgresql.ts";

export const ENGINES = ["PGlite", "PostgreSQL"];

export const scratchFolder = () => mkdtempSync(join(inject("fixtures").scratch, "t"));

export function scratchFile(content, name = "file.csv") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The environment for a database that holds nothing yet. */
export async function emptyDatabase(engine) {
  if (engine === "PGlite") return { DATA_DIR: scratchFolder() };
  return { DATABASE_URL: await createDatabase(inject("fixtures").serverUrl), SECRET_KEY };
}

/** The environment for a copy of the seeded sample club. */
export async function sampleDatabase(engine) {
  const { serverUrl, seeded } = inject("fixtures");
  if (engine === "PostgreSQL")
    return { DATABASE_URL: await createDatabase(serverUrl, seeded.DATABASE_URL.split("/").at(-1)), SECRET_KEY };
  const folder = scratchFolder();
  cpSync(seeded.DATA_DIR, folder, { recursive: true });
  return { DATA_DIR: folder, SECRET_KEY };
}
