import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { OperatorError } from "../operator-error.ts";
import type { Stop } from "../repeat.ts";
import type { HonoEnv } from "./exchange.ts";

const DRAIN_MS = 10_000;
/** Longer than the idle time-out of common proxies, so that they never reuse a connection as we close it. */
const KEEP_ALIVE_MS = 76_000;

export function securityHeaders(publicOrigin: string): Map<string, string> {
  const headers = new Map([
    // Pages replace this with a policy of their own.
    ["content-security-policy", "default-src 'none'; base-uri 'none'; frame-ancestors 'none'"],
    ["x-content-type-options", "nosniff"],
    ["referrer-policy", "same-origin"],
  ]);
  if (publicOrigin.startsWith("https:"))
    headers.set("strict-transport-security", "max-age=31536000; includeSubDomains");
  return headers;
}

interface Listener {
  host: string;
  port: number;
  /** Sent with every response that does not set its own. */
  headers: Map<string, string>;
  /** If given, requests for any other host name are refused. */
  hostNames?: readonly string[] | undefined;
  /** Goes before HOST or PORT in an error. */
  variablePrefix?: string;
}

/** The returned function stops taking connections, and waits a while for the requests under way. */
export async function listen(app: Hono<HonoEnv>, listener: Listener): Promise<Stop> {
  const { host, port, headers, hostNames, variablePrefix = "" } = listener;
  const handle = getRequestListener(app.fetch);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: 60_000 }, (incoming, outgoing) => {
    outgoing.setHeaders(headers);
    if (!server.listening) outgoing.setHeader("connection", "close");
    if (hostNames && !hostNames.includes(incoming.headers.host?.replace(/:\d+$/, "") ?? "")) {
      outgoing.writeHead(421, { "content-type": "text/plain" }).end("This server does not answer to that host name.\n");
      return;
    }
    void handle(incoming, outgoing);
  });
  try {
    await once(server.listen({ port, host, backlog: 4096 }), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const isPort = code === "EADDRINUSE" || code === "EACCES";
    throw new OperatorError(
      `${variablePrefix}${isPort ? "PORT" : "HOST"}: cannot listen on ${host} port ${port} (${code}).`,
    );
  }

  return async () => {
    const closed = once(server.close(), "close");
    const closingIdle = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await closed;
    clearInterval(closingIdle);
    clearTimeout(deadline);
  };
}
