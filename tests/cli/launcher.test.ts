import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

/** The real launcher in a fresh checkout whose tools only note that they ran, and take a moment over it. */
function freshCheckout() {
  const root = mkdtempSync(join(tmpdir(), "players-club-launcher-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  cpSync("scripts", join(root, "scripts"), { recursive: true });
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const inputs = "shared widgets site demo package-lock.json rollup.config.mjs astro.config.mjs tsconfig.json";
  for (const input of inputs.split(" ")) write(input, "");
  write("scripts/build/finish.mjs", "");
  write("node_modules/.bin/npm", "#!/bin/sh\necho install >> ran; sleep 0.3");
  write("node_modules/.bin/rollup", "#!/bin/sh\necho build >> ran; mkdir -p dist/server; sleep 0.3");
  write("node_modules/.bin/astro", "#!/bin/sh\necho 'console.log(process.argv[2])' > dist/server/main.js");
  return root;
}

test("commands begun together in a fresh clone install and build once, past the mark of one that crashed", async () => {
  const root = freshCheckout();
  mkdirSync(join(root, ".runtime/building"), { recursive: true });
  writeFileSync(join(root, ".runtime/building/999999999"), "");
  const env = { ...process.env, PATH: join(root, "node_modules/.bin") + delimiter + process.env.PATH };

  const words = ["one", "two", "three", "four"];
  const results = await Promise.all(
    words.map((word) =>
      promisify(execFile)(process.execPath, [join(root, "scripts/launch.mjs"), "cli", word], { env }),
    ),
  );
  expect(results.map(({ stdout }) => stdout.trim())).toEqual(words);
  expect(readFileSync(join(root, "ran"), "utf8")).toBe("install\nbuild\n");
});
