import { hash } from "node:crypto";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import type { MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { Config } from "../config.ts";
import { Exchange, type HonoEnv } from "./exchange.ts";
import { accepts } from "./respond.ts";

const ENCODINGS = { br: ".br", gzip: ".gz" };
/** The build names these files for their content. */
export const NEVER_CHANGES = /^\/(assets|embed\/v1\/chunks)\//;

/** Safari plays a video only from a server that answers these. Any other form of range gets the whole file. */
function rangeIn(header: string | undefined, length: number): [first: number, last: number] | null {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(header ?? "") ?? [];
  const [first, last] = [Number(from), Math.min(to ? Number(to) : length, length - 1)];
  return first <= last ? [first, last] : null;
}

export function pathsIn(folder: string): Set<string> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return new Set(entries.map((entry) => `/${relative(folder, join(entry.parentPath, entry.name))}`));
}

export function fileHeaders(path: string): Record<string, string> {
  return {
    "content-type": getMimeType(path) ?? "application/octet-stream",
    "cache-control": NEVER_CHANGES.test(path) ? "public, max-age=31536000, immutable" : "public, max-age=300",
    "access-control-allow-origin": "*",
    "cross-origin-resource-policy": "cross-origin",
    vary: "Accept-Encoding",
  };
}

/** Serves a folder of the build from memory, compressed beforehand, to any origin: partners' pages load these. */
export function staticFiles(folder: string, config: Config): MiddlewareHandler<HonoEnv> {
  const paths = pathsIn(folder);
  const loaded = new Map<string, { bytes: Buffer<ArrayBuffer>; etag: string }>();

  return async (context, next) => {
    const { path } = context.req;
    if (!paths.has(path)) return next();
    const exchange = new Exchange(context, config);
    const [encoding, suffix = ""] =
      Object.entries(ENCODINGS).find(([name, ending]) => paths.has(path + ending) && accepts(exchange, name)) ?? [];

    let file = loaded.get(path + suffix);
    if (!file) {
      const bytes = await readFile(join(folder, path + suffix));
      file = { bytes, etag: `"${hash("sha256", bytes, "base64url").slice(0, 22)}"` };
      loaded.set(path + suffix, file);
    }
    const headers = {
      ...fileHeaders(path),
      etag: file.etag,
      ...(encoding && { "content-encoding": encoding }),
    };
    const isFresh = exchange.header("if-none-match") === file.etag;
    const { length } = file.bytes;
    const range = isFresh || exchange.header("if-range") ? null : rangeIn(exchange.header("range"), length);
    if (range) {
      const partial = { ...headers, "content-range": `bytes ${range.join("-")}/${length}` };
      return new Response(file.bytes.subarray(range[0], range[1] + 1), { status: 206, headers: partial });
    }
    return new Response(isFresh ? null : file.bytes, { status: isFresh ? 304 : 200, headers });
  };
}
