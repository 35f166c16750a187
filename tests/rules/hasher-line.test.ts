import { expect, test } from "vitest";
import { withHasher } from "#server/features/players/index.ts";
import { pauseOutsideCapacity, withinCapacity } from "#server/platform/http/capacity.ts";

test("a known browser goes ahead of a flood that has filled the line, once for each account", async () => {
  const { promise: gate, resolve: open } = Promise.withResolvers();
  const served = [];
  async function work(name) {
    served.push(name);
    await gate;
  }
  const join = (name, account) => withHasher(() => work(name), account).catch(({ key }) => key);
  const flood = Array.from({ length: 300 }, () => join("stranger"));
  const running = served.length;
  const known = [join("ana", "ana"), join("ana again", "ana"), join("bo", "bo")];
  open();

  expect(await Promise.all(known)).toEqual([undefined, "server.busy", undefined]);
  expect((await Promise.all(flood)).filter(Boolean)).toHaveLength(100 - running);
  expect(served.slice(running, running + 4)).toEqual(["ana", "stranger", "bo", "stranger"]);
});

test("callers who are being slowed leave the node's capacity to others", async () => {
  const slowed = Array.from({ length: 2000 }, () => withinCapacity(() => pauseOutsideCapacity(0)));
  expect(await withinCapacity(async () => "answered")).toBe("answered");
  await Promise.all(slowed);
});
