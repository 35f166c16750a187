// The last step of a build: gathers the files that are served as they are, and compresses them once.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { bundleCss } from "./plugins.mjs";

const FONT = "node_modules/@fontsource-variable/outfit";

cpSync("dist/astro/client", "dist/public", { recursive: true });
cpSync("dist/astro/server", "dist/site", { recursive: true });
rmSync("dist/astro", { recursive: true });
cpSync(`${FONT}/LICENSE`, "dist/public/brand/outfit-license.txt");

cpSync("demo/art", "dist/demo/demo/art", { recursive: true });
cpSync("demo/samples", "dist/demo/demo/samples", { recursive: true });
cpSync(`${FONT}/files/outfit-latin-wght-normal.woff2`, "dist/demo/demo/outfit.woff2");
for (const name of readdirSync("demo/pages")) {
  const [from, to] = [join("demo/pages", name), join("dist/demo/demo", name)];
  if (name.endsWith(".css")) writeFileSync(to, bundleCss(from));
  if (name.endsWith(".js")) cpSync(from, to);
}

async function compress(path) {
  const bytes = readFileSync(path);
  // The best level would spend seconds on the barcode reader alone.
  const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > 200_000 ? 6 : 11 };
  writeFileSync(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
  writeFileSync(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

const served = ["dist/public", "dist/demo"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
await Promise.all(served.filter((path) => /\.(js|css|svg|wasm)$/.test(path)).map(compress));
