import { Hono } from "hono";
import { routePath } from "hono/route";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Club } from "./club.ts";
import type { HonoEnv } from "./http/exchange.ts";
import { listen } from "./http/listen.ts";
import type { Stop } from "./repeat.ts";

const BUCKET_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

function timeRequests(app: Hono<HonoEnv>, registry: Registry): void {
  const seconds = new Histogram({
    name: "players_club_request_seconds",
    help: "Time to answer, by route pattern. Pages and files are /*.",
    labelNames: ["method", "route", "status"],
    buckets: BUCKET_SECONDS,
    registers: [registry],
  });
  app.use(async (context, next) => {
    const stop = seconds.startTimer();
    await next();
    const { outgoing } = context.env;
    const status = outgoing.headersSent ? outgoing.statusCode : context.res.status;
    stop({ method: context.req.method, route: routePath(context, 1), status });
  });
}

function watchDatabase(club: Club, registry: Registry): void {
  const registers = [registry];
  new Gauge({
    name: "players_club_database_connections",
    help: "This node's pool. Waiting counts the queries that have no connection yet.",
    labelNames: ["state"],
    registers,
    collect() {
      const { totalCount, idleCount, waitingCount } = club.engine.pool;
      this.set({ state: "busy" }, totalCount - idleCount);
      this.set({ state: "idle" }, idleCount);
      this.set({ state: "waiting" }, waitingCount);
    },
  });
  new Gauge({
    name: "players_club_jobs",
    help: "The whole club's jobs that are not done. Absent while the database is away.",
    labelNames: ["queue", "state"],
    registers,
    async collect() {
      const counted = await club
        .execute("select name, state::text, count(*) from pgboss.job where state <> 'completed' group by 1, 2")
        .catch(() => null);
      this.reset();
      for (const { name, state, count } of counted?.rows ?? []) this.set({ queue: name, state }, count);
    },
  });
}

/**
 * Call before any route is mounted. The function returned serves the figures, on a port of their own so
 * that no proxy rule can expose them.
 */
export function measure(app: Hono<HonoEnv>, club: Club): () => Promise<Stop | null> {
  const address = club.config.metrics;
  if (!address) return async () => null;
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  timeRequests(app, registry);
  watchDatabase(club, registry);
  const metrics = new Hono<HonoEnv>().get("/metrics", async (context) =>
    context.body(await registry.metrics(), 200, { "content-type": registry.contentType }),
  );
  return () => listen(metrics, { ...address, headers: new Map(), variablePrefix: "METRICS_" });
}
