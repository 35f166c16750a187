import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/ports.ts";
import { ballsOf, newQuickDraw } from "../support/quick-draw.ts";
import { figure, median, startRig, times } from "./rig.ts";

const SCREENS = 10_000;
const CONNECTING_AT_ONCE = 100;
const ROUNDS = 9;
const TIMEOUT_MS = 30_000;

const residentMegabytes = (pid) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

/** The median time from posting a result to its arrival on the last screen, and the server's memory. */
async function measure({ pid, port, path, post }) {
  const idle = residentMegabytes(pid);
  const sockets = [];
  // One buffer for every socket keeps this process from being what is measured.
  const buffer = Buffer.alloc(65_536);
  let round;

  function open() {
    const greeted = Promise.withResolvers();
    function callback(length) {
      const text = buffer.latin1Slice(0, length);
      if (text.includes("event: result")) {
        if (--round.waiting === 0) round.resolve(performance.now());
      } else if (text.includes("event: clock")) greeted.resolve();
      else if (text.includes("problem+json")) greeted.reject(new Error(text));
    }
    const socket = connect({ port, host: "127.0.0.1", onread: { buffer, callback } }).on("error", greeted.reject);
    socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n\r\n`);
    sockets.push(socket);
    return greeted.promise;
  }

  try {
    while (sockets.length < SCREENS) await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, open));
    const durations = [];
    for (let drawNumber = 1; drawNumber <= ROUNDS; drawNumber++) {
      await sleep(300);
      round = { ...Promise.withResolvers(), waiting: SCREENS };
      const timeout = setTimeout(() => round.reject(new Error(`${round.waiting} screens got nothing.`)), TIMEOUT_MS);
      const postedAt = performance.now();
      const [arrivedAt] = await Promise.all([round.promise, post(drawNumber)]);
      clearTimeout(timeout);
      durations.push(arrivedAt - postedAt);
    }
    const resident = residentMegabytes(pid);
    return { ms: median(durations), resident, added: resident - idle };
  } finally {
    for (const socket of sockets) socket.resetAndDestroy();
  }
}

async function measureOurs() {
  await using rig = await startRig();
  const { id, post } = await newQuickDraw(rig.demo);
  return await measure({ pid: rig.demo.pid, port: rig.demo.port, path: `/api/v1/games/${id}/stream`, post });
}

async function measureBaseline() {
  const port = await freePort();
  using server = fork(new URL("stream-sse-server.ts", import.meta.url), [port]);
  await once(server, "message");
  const post = (drawNumber) =>
    fetch(`http://127.0.0.1:${port}/results`, {
      method: "POST",
      body: JSON.stringify({ drawNumber, drawnAt: new Date(), numbers: ballsOf(drawNumber) }),
    });
  return await measure({ pid: server.pid, port, path: "/stream", post });
}

export default async function* screens() {
  const ours = await measureOurs();
  const baseline = await measureBaseline();
  const row = (what, name, unit) => ({
    what,
    ours: `${figure(ours[name])} ${unit} (${times(ours[name] / baseline[name])})`,
    baseline: `streamSSE ${figure(baseline[name])} ${unit}`,
  });
  const isHalf = (name) => ours[name] <= baseline[name] / 2;
  yield {
    ...row(`a result on ${figure(SCREENS)} screens, last arrival`, "ms", "ms"),
    target: "0.5 ×, under 1 s",
    isMet: isHalf("ms") && ours.ms < 1000,
  };
  yield { ...row("memory that the screens add", "added", "MB"), target: "0.5 ×", isMet: isHalf("added") };
  yield { ...row("memory of the whole process", "resident", "MB"), target: "0.5 ×", isMet: isHalf("resident") };
}
