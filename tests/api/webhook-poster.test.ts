import { BlockList } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { guardedPoster } from "#server/gateways/webhooks/poster.ts";
import { startReceiver, withStatus } from "../support/webhooks.ts";

function post(url, allowedAddress, timeoutMs) {
  const allowed = new BlockList();
  if (allowedAddress) allowed.addAddress(allowedAddress);
  const poster = guardedPoster(allowed, timeoutMs);
  onTestFinished(poster.close);
  return poster.post(new URL(url), {}, "{}");
}

test("loopback gets no connection, by number or by name, until the operator allows it", async () => {
  const receiver = await startReceiver();
  for (const origin of ["http://127.0.0.1", "https://127.0.0.1", "http://localhost", "https://localhost"]) {
    expect(await post(`${origin}:${receiver.port}/`)).toEqual({ answerStatus: null, fault: "privateAddress" });
  }
  expect(receiver.connections).toBe(0);
  expect((await post(`http://localhost:${receiver.port}/`, "127.0.0.1")).answerStatus).toBe(200);
});

test("a redirect is not followed", async () => {
  const elsewhere = await startReceiver();
  const receiver = await startReceiver(withStatus(307, { location: elsewhere.url }));
  expect((await post(receiver.url, "127.0.0.1")).answerStatus).toBe(307);
  expect(elsewhere.connections).toBe(0);
});

test.each([
  { receiver: "never answers", answer: () => {}, timeoutMs: 50, outcome: { fault: "timeout" } },
  { receiver: "hangs up", answer: (response) => response.destroy(), outcome: { fault: "unreachable" } },
  {
    receiver: "answers without end",
    answer: (response) => response.write("x".repeat(100_000)),
    timeoutMs: 600_000,
    outcome: { answerStatus: 200 },
  },
])("a post ends when its receiver $receiver", async ({ answer, timeoutMs, outcome }) => {
  expect(await post((await startReceiver(answer)).url, "127.0.0.1", timeoutMs)).toMatchObject(outcome);
});
