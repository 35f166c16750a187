// The baseline for `screens`: Hono's own helper, with no database, access check or heartbeat.
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";

const streams = new Set();
const app = new Hono()
  .get("/stream", (context) =>
    streamSSE(context, async (stream) => {
      streams.add(stream);
      await stream.writeSSE({ event: "clock", data: "{}" });
      await new Promise((resolve) => stream.onAbort(resolve));
      streams.delete(stream);
    }),
  )
  .post("/results", async (context) => {
    const data = await context.req.text();
    for (const stream of streams) void stream.writeSSE({ event: "result", data });
    return context.body(null, 201);
  });
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.argv[2]) }, () => process.send("listening"));
