import { setTimeout as sleep } from "node:timers/promises";
import type { Hono } from "hono";
import type { Club } from "../club.ts";
import type { HonoEnv } from "./exchange.ts";

const READY_WITHIN_MS = 2000;
const NOT_CACHED = { "cache-control": "no-store" };

export function mountHealthChecks(app: Hono<HonoEnv>, club: Club): void {
  app.get("/healthz", (context) => context.json({ status: "ok" }, 200, NOT_CACHED));
  app.get("/readyz", async (context) => {
    const answered = club.execute("select 1").catch(() => null);
    const isReady = await Promise.race([answered, sleep(READY_WITHIN_MS, null, { ref: false })]);
    return context.json({ status: isReady ? "ok" : "database unavailable" }, isReady ? 200 : 503, NOT_CACHED);
  });
}
