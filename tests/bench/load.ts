import { once } from "node:events";
import { connect } from "node:net";

/** An HTTP/1.1 request as text, for `sendAll`. */
export function rawRequest(method, path, headers = {}, body = "") {
  const all = {
    host: "localhost",
    ...headers,
    ...(body && { "content-type": "application/json", "content-length": Buffer.byteLength(body) }),
  };
  return `${method} ${path} HTTP/1.1\r\n${Object.entries(all)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join("")}\r\n${body}`;
}

/**
 * Sends the requests to a loopback port from a number of kept-alive clients, each waiting for its answer,
 * until they or the time run out. It speaks raw HTTP because it shares the machine with what it measures,
 * as pgbench does. Answers must state their length.
 */
export async function sendAll(port, requests, { clients, seconds, fromManyAddresses }) {
  const latenciesMs = [];
  const statuses = {};
  const startedAt = performance.now();
  let next = 0;

  async function client(_, place) {
    const localAddress = fromManyAddresses ? `127.1.${Math.floor(place / 250)}.${(place % 250) + 1}` : undefined;
    const socket = connect({ port, host: "127.0.0.1", localAddress, noDelay: true }).setEncoding("latin1");
    let received = "";
    let sentAt = 0;
    const send = () => {
      sentAt = performance.now();
      if (next < requests.length && sentAt - startedAt < seconds * 1000) socket.write(requests[next++]);
      else socket.end();
    };
    socket.on("connect", send).on("data", (text) => {
      received += text;
      const headEnd = received.indexOf("\r\n\r\n") + 4;
      if (headEnd < 4 || received.length < headEnd + Number(/content-length: (\d+)/i.exec(received)?.[1] ?? 0)) return;
      latenciesMs.push(performance.now() - sentAt);
      const status = received.slice(9, 12);
      statuses[status] = (statuses[status] ?? 0) + 1;
      received = "";
      send();
    });
    await once(socket, "close");
  }

  await Promise.all(Array.from({ length: clients }, client));
  return { perSecond: (latenciesMs.length * 1000) / (performance.now() - startedAt), latenciesMs, statuses };
}
