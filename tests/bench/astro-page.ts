import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/command.ts";
import { freePort } from "../support/ports.ts";

const CONFIG = `
const adapter = {
  name: "baseline",
  entrypointResolution: "auto",
  serverEntrypoint: new URL("src/server.js", import.meta.url),
  supportedAstroFeatures: { serverOutput: "stable", sharpImageService: "stable" },
};
export default {
  output: "server",
  session: false,
  cacheDir: "cache",
  vite: { cacheDir: "cache" },
  adapter: { name: "baseline", hooks: { "astro:config:done": ({ setAdapter }) => setAdapter(adapter) } },
};`;

const SERVER = `
import { serve } from "@hono/node-server";
import { createApp } from "astro/app/entrypoint";
const app = createApp({ streaming: false });
if (process.env.BASELINE_PORT) {
  const listener = { port: Number(process.env.BASELINE_PORT), hostname: "127.0.0.1" };
  serve({ ...listener, fetch: (request) => app.render(request) }, () => console.log("ready"));
}`;

const PAGE = `---
import markup from "../markup.html?raw";
---
<Fragment set:html={markup} />`;

/** A site whose one page Astro renders on each request, from this markup: no components, data or compression. Declare it with `using`. */
export async function startAstroPage(folder, markup) {
  mkdirSync(join(folder, "src/pages"), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  const files = {
    "astro.config.mjs": CONFIG,
    "src/server.js": SERVER,
    "src/markup.html": markup,
    "src/pages/index.astro": PAGE,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  execFileSync(process.execPath, ["node_modules/.bin/astro", "build"], { cwd: folder, stdio: "pipe" });

  const port = await freePort();
  const env = { BASELINE_PORT: port, NODE_ENV: "production" };
  const server = spawn(process.execPath, ["dist/server/entry.mjs"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(server.stdout, "data", { signal: AbortSignal.timeout(20_000) });
  return { port, [Symbol.dispose]: () => server.kill() };
}
