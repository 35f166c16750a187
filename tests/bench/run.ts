import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { findTestPrograms } from "../../scripts/test-programs.mjs";

const SUFFIX = ".bench.ts";

/** Each file's default export yields rows of `{ what, ours, baseline, target, isMet }`. */
export default async function run(wanted) {
  const names = readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.replace(SUFFIX, ""));
  const unknown = wanted.filter((name) => !names.includes(name));
  if (unknown.length > 0) {
    console.error(`There is no benchmark named ${unknown.join(", ")}. Choose from: ${names.join(", ")}.`);
    process.exit(1);
  }
  await findTestPrograms();
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`);

  for (const name of wanted.length > 0 ? wanted : names) {
    console.log(`\n${name}`);
    const { default: benchmark } = await import(`./${name}${SUFFIX}`);
    for await (const { what, ours, baseline, target, isMet } of benchmark()) {
      const verdict = target && `target ${target}: ${isMet ? "met" : "MISSED"}`;
      console.log(`  ${what}: ${[ours, baseline, verdict].filter(Boolean).join("; ")}`);
    }
  }
}
