import { readdirSync } from "node:fs";
import type { Hono } from "hono";
import type { Club } from "#server/platform/club.ts";
import type { HonoEnv } from "#server/platform/http/exchange.ts";
import { distPath } from "#server/platform/package-files.ts";

const SCRIPTS = "/embed/v1/games";

/** A page for each game of the build. It is the same for everyone, can send nothing, and any site may frame it. */
export function mountGameFrames(app: Hono<HonoEnv>, club: Club): void {
  // Some browsers match nothing to 'self' in a sandboxed page.
  const ours = `'self' ${club.config.publicOrigin}`;
  const headers = {
    "content-security-policy": `sandbox allow-scripts; default-src 'none'; script-src ${ours}; font-src ${ours}; img-src ${ours}; base-uri 'none'; form-action 'none'`,
    // A cross-origin isolated host shows only frames that have both of these.
    "cross-origin-resource-policy": "cross-origin",
    "cross-origin-embedder-policy": "require-corp",
    "cache-control": "public, max-age=300",
    "x-robots-tag": "noindex",
  };
  for (const file of readdirSync(distPath(`public${SCRIPTS}`)).filter((name) => name.endsWith(".js"))) {
    const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><script type="module" src="${SCRIPTS}/${file}"></script>`;
    app.get(`/game-frames/${file.replace(/\.js$/, "")}`, (context) => context.html(page, 200, headers));
  }
}
