import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { program, root, runtimeFolder } from "./checkout.mjs";

/** Lint, types, then the tests. With filters, only the test files whose paths match. */
export default function test({ full, filters }) {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", FULL_TESTS: full ? "1" : "" };
  const passes = (name, ...args) => spawnSync(program(name), args, { cwd: root, env, stdio: "inherit" }).status === 0;

  const checks = filters.length > 0 ? [] : [passes("biome", "ci", "--error-on-warnings"), passes("astro", "check")];

  const report = join(runtimeFolder, `test-report-${process.pid}.json`);
  mkdirSync(runtimeFolder, { recursive: true });
  const hasPassed = passes(
    "vitest",
    "run",
    "--reporter=default",
    "--reporter=json",
    `--outputFile.json=${report}`,
    ...filters,
  );
  const counts = existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : {};
  rmSync(report, { force: true });

  // A run can fail without any one test failing, as when a file does not load.
  const failed = Math.max(counts.numFailedTests ?? 0, hasPassed ? 0 : 1) + checks.filter((check) => !check).length;
  const skipped = counts.numPendingTests > 0 ? `, ${counts.numPendingTests} skipped` : "";
  console.log(`${counts.numPassedTests ?? 0} passed, ${failed} failed${skipped}`);
  process.exitCode = failed > 0 ? 1 : 0;
}
