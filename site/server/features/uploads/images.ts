import { hash } from "node:crypto";
import type { Hono } from "hono";
import type { Club } from "#server/platform/club.ts";
import type { HonoEnv } from "#server/platform/http/exchange.ts";
import { cleanImage } from "./clean-image.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    images: { path: string; bytes: Buffer<ArrayBuffer> };
  }
}

/** Stores a picture of staff's for anyone to see, and returns its path, which is named for its content. */
export async function storeImage(club: Club, file: Buffer): Promise<string> {
  const bytes = (await cleanImage(file)).bytes as Buffer<ArrayBuffer>;
  const path = `/images/${hash("sha256", bytes, "hex").slice(0, 32)}.webp`;
  await club.db
    .insertInto("images")
    .values({ path, bytes })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return path;
}

export async function readImage(club: Club, path: string): Promise<Buffer<ArrayBuffer> | null> {
  if (!/^\/images\/[0-9a-f]{32}\.webp$/.test(path)) return null;
  return (
    (await club.db.selectFrom("images").select("bytes").where("path", "=", path).executeTakeFirst())?.bytes ?? null
  );
}

export function mountImages(app: Hono<HonoEnv>, club: Club): void {
  const headers = {
    "content-type": "image/webp",
    "cache-control": "public, max-age=31536000, immutable",
    "cross-origin-resource-policy": "cross-origin",
  };
  app.get("/images/:name", async (context) => {
    const bytes = await readImage(club, context.req.path);
    return bytes ? new Response(bytes, { headers }) : context.notFound();
  });
}
