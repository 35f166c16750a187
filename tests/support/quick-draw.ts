import { once } from "node:events";
import { createServer, request } from "node:http";
import { freePort } from "./ports.ts";

/** Twenty of eighty, in no order, and different from one draw to the next. */
export const ballsOf = (drawNumber) => Array.from({ length: 20 }, (_, turn) => ((drawNumber * 3 + turn * 17) % 80) + 1);

/** A game of the test's own. Its draws are a second apart, and began an hour ago. */
export async function newQuickDraw(node) {
  const { id, feedKey } = await node.sandbox("/games", { type: "quickDraw", numbers: 20, max: 80 });
  const startMs = Date.now() - 3_600_000;
  return {
    id,
    tag: (attributes = "") => `<players-club-quick-draw game="${id}" ${attributes}></players-club-quick-draw>`,
    async post(drawNumber, more) {
      const drawnAt = new Date(startMs + drawNumber * 1000).toISOString();
      const body = { drawNumber, drawnAt, numbers: ballsOf(drawNumber), ...more };
      const answer = await node.api(`POST /games/${id}/results`, { token: feedKey, body });
      if (answer.status !== 201) throw new Error(`The feed was refused: ${JSON.stringify(answer.body)}`);
    },
  };
}

/** What a page holds on to once garbage has been collected. */
export async function memoryOf(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize: heapBytes } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return { nodes, listeners, heapBytes };
}

/** A proxy in front of a node, which can `pass`, answer `504`, or stay open and `silent`. */
export async function startProxy(node) {
  const port = await freePort();
  const open = new Set();
  let mode = "pass";
  const server = createServer((incoming, outgoing) => {
    if (mode === "504") return void outgoing.writeHead(504).end("Gateway Timeout");
    if (mode === "silent") return;
    const { method, url: path, headers } = incoming;
    const onward = request({ host: "127.0.0.1", port: node.port, method, path, headers, agent: false }, (answer) => {
      const { connection: _, ...passed } = answer.headers;
      answer.pipe(outgoing.writeHead(answer.statusCode, passed));
      const exchange = { answer, outgoing };
      open.add(exchange);
      outgoing.on("close", () => open.delete(exchange));
    });
    outgoing.on("close", () => onward.destroy());
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    origin: `http://localhost:${port}`,
    set(next) {
      mode = next;
      for (const { answer, outgoing } of open) {
        if (mode === "silent") answer.unpipe(outgoing);
        if (mode === "504") outgoing.destroy();
      }
    },
    close: () => server.close().closeAllConnections(),
  };
}
