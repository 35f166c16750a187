import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const manifestPath = require.resolve("#package");

export const manifest: { version: string; dependencies: Record<string, string> } = require(manifestPath);

/** A path in the build, whether this code runs from there or from source. */
export function distPath(path: string): string {
  return join(dirname(manifestPath), "dist", path);
}
