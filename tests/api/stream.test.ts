import { once } from "node:events";
import { createServer, get } from "node:http";
import { connect } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { holdQuickDraws } from "#demo/sample-club/quick-draw-feed.ts";
import { perform } from "#server/cli/tasks.ts";
import { Admissions, Screens, STREAM_LIMITS } from "#server/features/results/screens.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { ENGINES, sampleDatabase } from "../support/databases.ts";
import { demoForSuite, startDemoHere } from "../support/demo.ts";
import { freePort } from "../support/ports.ts";
import { ballsOf, newQuickDraw } from "../support/quick-draw.ts";

async function openStream(node, gameId, { query = "", headers } = {}) {
  const [response] = await once(get(`${node.origin}/api/v1/games/${gameId}/stream${query}`, { headers }), "response");
  onTestFinished(() => response.destroy());
  let text = "";
  response.setEncoding("utf8").on("data", (more) => {
    text += more;
  });
  const events = (name) =>
    [...text.matchAll(new RegExp(`event: ${name}\n(?:id: (.*)\n)?data: (.*)\n\n`, "g"))].map(([, id, data]) => ({
      id,
      ...JSON.parse(data),
    }));
  return {
    response,
    events,
    draws: () => events("result").map(({ drawNumber }) => drawNumber),
    ended: new Promise((resolve) => response.on("close", resolve).on("error", resolve)),
  };
}

describe.each(ENGINES)("a game's stream on %s", (engine) => {
  const demo = demoForSuite(engine);
  async function command(name, options) {
    const lines = [];
    await perform(demo.club, { name, options }, { print: async (line) => lines.push(line) });
    return lines.join("\n");
  }

  test("it opens at once to any origin, and carries each new result of its game once", async () => {
    const [game, other] = [await newQuickDraw(demo), await newQuickDraw(demo)];
    await game.post(1);
    const stream = await openStream(demo, game.id, { headers: { origin: "https://bar.example" } });
    expect(stream.response.headers).toMatchObject({
      "content-type": "text/event-stream",
      "access-control-allow-origin": "*",
    });
    await other.post(50);
    for (const drawNumber of [2, 2, 5]) await game.post(drawNumber);
    await expect.poll(stream.draws).toEqual([2, 5]);
    const { id: _, ...streamed } = stream.events("result")[1];
    expect(streamed).toEqual((await demo.api(`GET /games/${game.id}/results`)).body.items[0]);
  });

  test("it resumes from a board's revision, or from the last event's id", async () => {
    const game = await newQuickDraw(demo);
    await game.post(1);
    const { revision } = (await demo.api(`GET /games/${game.id}/board`)).body;
    for (const drawNumber of [2, 3, 4]) await game.post(drawNumber);
    const query = `?after=${revision}`;
    const first = await openStream(demo, game.id, { query });
    await expect.poll(first.draws).toEqual([2, 3, 4]);
    const second = await openStream(demo, game.id, {
      query,
      headers: { "last-event-id": first.events("result")[0].id },
    });
    await expect.poll(second.draws).toEqual([3, 4]);
  });

  test("a correction reaches open streams, and keeps the old numbers with its reason", async () => {
    const game = await newQuickDraw(demo);
    await game.post(1, { gameUrl: "https://vendor.example/1" });
    const stream = await openStream(demo, game.id);
    const correct = (change) =>
      command("correctResult", {
        game: `${game.id}`,
        draw: "1",
        numbers: [`${ballsOf(2)}`],
        reason: "Typo",
        ...change,
      });

    await expect(correct({ draw: "9" })).rejects.toThrow("no such draw");
    await expect(correct({ draw: "soon" })).rejects.toThrow("not a draw number");
    await expect(correct({ numbers: ["1", "2"] })).rejects.toThrow("draws 20 numbers");
    await expect(correct({ game: "700", draw: demo.club.today(), reason: " " })).rejects.toThrow("reason");
    await correct();
    await correct();
    await expect
      .poll(() => stream.events("result"))
      .toMatchObject([{ numbers: ballsOf(2), corrected: true, gameUrl: null }]);
    expect(await demo.rows("select numbers_before, reason from result_corrections")).toEqual([
      { numbers_before: ballsOf(1), reason: "Typo" },
    ]);
  });

  test("a new layout, or quick draw being switched off, ends streams so that screens ask again", async () => {
    const game = await newQuickDraw(demo);
    const board = async () => (await demo.api(`GET /games/${game.id}/board`)).body;
    const setUp = (changes) => command("setUpDraws", { game: `${game.id}`, changes });
    await expect(setUp('{"layuot":"single"}')).rejects.toThrow("layuot");

    const first = await openStream(demo, game.id);
    expect(JSON.parse(await setUp('{"layout":"single"}'))).toMatchObject({ layout: "single", rules: [{ count: 20 }] });
    expect((await board()).layout).toBe("single");
    await first.ended;

    const second = await openStream(demo, game.id);
    await demo.withSettings({ "flags.QUICKDRAW_V1": false });
    await game.post(1);
    await second.ended;
    expect((await board()).key).toBe("feature.off");
    expect((await demo.api(`GET /games/${game.id}/stream`)).body.key).toBe("feature.off");
    for (const path of ["/tv", "/games-quick-draw-widget/700"]) expect((await demo.send("GET", path)).status).toBe(404);
  });

  test("an outage stops neither the feed, the stream nor the screens' pages, which no cache holds", async () => {
    const game = await newQuickDraw(demo);
    await demo.withSettings({ "outage.isOn": true });
    const stream = await openStream(demo, game.id);
    for (const drawNumber of [71, 72]) {
      await game.post(drawNumber);
      for (const path of ["/tv", "/games-quick-draw-widget"]) {
        expect((await demo.send("GET", `${path}/${game.id}`)).body).toContain(`#${drawNumber}`);
      }
    }
    await expect.poll(stream.draws).toEqual([71, 72]);
  });

  test("the sample feed has a day's draws, each once, and follows the club's clock", async () => {
    await demo.moveClockBy(3 * DAY_MS);
    const movedAt = demo.club.now();
    await Promise.all([holdQuickDraws(demo.club), holdQuickDraws(demo.club)]);
    const since = new Date(movedAt - DAY_MS / 2);
    const count = "select count(*) as draws from results where game_id = 700 and drawn_at > $1 and drawn_at <= $2";
    expect(await demo.rows(count, [since, movedAt])).toEqual([{ draws: 180 }]);
    const hours = await demo.rows(
      "select distinct extract(hour from drawn_at at time zone 'UTC' - interval '7 hours')::int as hour from results where game_id = 701 order by 1",
    );
    expect(hours.map(({ hour }) => hour)).toEqual([0, 1, 2, 18, 19, 20, 21, 22, 23]);
  });
});

test("a node catches up after losing its notifications, beats between draws, and closes its streams to stop", async () => {
  const demo = await startDemoHere(await sampleDatabase("PostgreSQL"));
  const game = await newQuickDraw(demo);
  const stream = await openStream(demo, game.id);
  const ended = await demo.rows(
    "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and application_name = 'players-club listener'",
  );
  expect(ended).toHaveLength(1);
  await game.post(1);
  await expect.poll(stream.draws).toEqual([1]);
  // One on opening, one with the result, and the heartbeat.
  await expect.poll(() => stream.events("clock").length).toBeGreaterThan(2);

  const stoppingAt = performance.now();
  await Promise.all([demo.stop(), stream.ended]);
  expect(performance.now() - stoppingAt).toBeLessThan(9000);
});

test("a reader that stops reading is dropped, and the others go on", async () => {
  const screens = new Screens(new Admissions(STREAM_LIMITS));
  const sockets = [];
  const server = createServer((incoming, outgoing) => {
    screens.add({ incoming, outgoing, address: "here" }, Buffer.from(":\n\n"));
    sockets.push(incoming.socket);
  });
  const port = await freePort();
  await once(server.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  for (const pace of ["pause", "resume"]) {
    const reader = connect(port, "127.0.0.1").on("error", () => {});
    onTestFinished(() => reader.destroy());
    reader[pace]().write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    await once(server, "request");
  }

  const [stalled, reading] = sockets;
  for (let sent = 0; sent < 4000 && !stalled.destroyed; sent++) {
    screens.send(Buffer.alloc(16_384));
    expect(stalled.writableLength).toBeLessThan(100_000);
    await nextTurn();
  }
  expect([stalled.destroyed, reading.destroyed]).toEqual([true, false]);
});

test("one address cannot take a node's last streams", () => {
  const admissions = new Admissions({ perNode: 5, crowdedFrom: 3, perAddressWhenCrowded: 2 });
  for (const address of "aaa") admissions.admit(address);
  expect(() => admissions.admit("a")).toThrow("server.busy");
  for (const address of "bb") admissions.admit(address);
  expect(() => admissions.admit("c")).toThrow("server.busy");
  admissions.release("a");
  expect(() => admissions.admit("c")).not.toThrow();
});
