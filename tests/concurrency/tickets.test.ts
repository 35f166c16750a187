import { afterAll, beforeAll, expect, test } from "vitest";
import { ticketHashes } from "#server/features/tickets/ticket-hashes.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { normaliseTicket } from "#shared/rules/ticket-code.ts";
import { tally, withWrongValidation } from "../support/client.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";

// A node takes one player's calls in turn, so the database's own guards show only between processes.
const demo = demoForSuite("PostgreSQL");
let second;
beforeAll(async () => {
  second = await startProcess("demo", demo.env);
});
afterAll(() => second.stop());

const atOnce = (items, send) => Promise.all(items.map((item, place) => send(place % 2 ? demo : second, item, place)));
const pointsOf = async (players) =>
  (await Promise.all(players.map(demo.balances))).reduce((sum, { points }) => sum + points, 0);

test("fifty players racing for one ticket give one winner", async () => {
  const players = await demo.players(50);
  for (const ticket of await demo.tickets(5)) {
    expect(tally(await atOnce(players, (node, player) => node.enter(player, ticket)))).toEqual({
      201: 1,
      "ticket.duplicateOther": 49,
    });
  }
  expect(await pointsOf(players)).toBe(250);
});

test("fifty wrong guesses sent at once get ten tries", async () => {
  const player = await demo.player();
  const answers = await atOnce(await demo.tickets(50), (node, ticket) =>
    node.enter(player, withWrongValidation(ticket)),
  );
  expect(tally(answers)).toEqual({ "ticket.invalid": 10, "ticket.lockedOut": 40 });
});

test("thirty players guessing at one ticket at once still block it", async () => {
  const [[owner, ...guessers], ticket] = [await demo.players(31), await demo.ticket()];
  const answers = await atOnce(guessers, (node, player, place) =>
    node.enter(player, withWrongValidation(ticket, place + 1)),
  );
  expect(tally(answers)).toEqual({ "ticket.invalid": 30 });
  expect((await demo.enter(owner, ticket)).body.key).toBe("ticket.invalid");
});

test("a request that is retried while the first is running earns once", async () => {
  const [player, ticket] = [await demo.player(), await demo.ticket()];
  const answers = await atOnce(Array(20).fill(ticket), (node) => node.enter(player, ticket, { key: "once" }));
  expect(answers.map(({ status, body }) => [status, body.balances.points])).toEqual(Array(20).fill([201, 50]));
  expect(await pointsOf([player])).toBe(50);
});

test("a burst cannot pass the daily limit, or lose an entry below it", async () => {
  const player = await demo.player();
  expect(tally(await atOnce(await demo.tickets(130), (node, ticket) => node.enter(player, ticket)))).toEqual({
    201: 100,
    "ticket.dailyLimit": 30,
  });
  expect(await pointsOf([player])).toBe(5000);
});

test("a ticket that is cancelled as it is entered earns nothing in the end", async () => {
  const [players, tickets] = [await demo.players(40), await demo.tickets(40)];
  const cancel = (node, ticket) =>
    node.api("POST /ticket-cancellations", { token: demo.feedKey, body: { tickets: [ticket] } });
  const [, cancellations] = await Promise.all([
    atOnce(tickets, (node, ticket, place) => node.enter(players[place], ticket)),
    atOnce([...tickets, ...tickets], cancel),
  ]);
  expect(tally(cancellations)).toEqual({ 201: 80 });
  expect(await pointsOf(players)).toBe(0);
  expect(
    await demo.rows("select from drawing_entries where player_id = any($1)", [players.map(({ id }) => id)]),
  ).toEqual([]);
});

test("feeds that overlap store each ticket once, and two nodes release each hold once", async () => {
  const tickets = Array.from({ length: 30 }, (_, serial) => ({
    game: 1411,
    kind: "scratch",
    code: `${7e12 + serial}`,
    validationCode: "001",
    priceCents: 100,
  }));
  const feeds = await atOnce(Array(6).fill(tickets), (node) =>
    node.api("POST /tickets", { token: demo.feedKey, body: { tickets } }),
  );
  expect(feeds.map(({ body }) => body.added).sort()).toEqual([0, 0, 0, 0, 0, 30]);

  const players = await demo.players(30);
  await atOnce(players, (node, player, place) => node.enter(player, tickets[place]));
  const now = new Date(Date.now() + 2 * DAY_MS).toISOString();
  await atOnce([1, 2], (node) => node.sandbox("/clock", { now }));
  expect(await pointsOf(players)).toBe(300);
});

test("thirty wrong passwords sent at once get five tries", async () => {
  const { email } = await demo.player();
  const answers = await atOnce(Array(30).fill(email), (node) =>
    node.api("POST /session", { body: { email, password: "wrong" } }),
  );
  expect(tally(answers)).toEqual({ "signIn.invalid": 5, "signIn.locked": 25 });
});

test("a node hears of changes again after its connections are cut", async () => {
  await demo.rows(
    "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and application_name like '%listener'",
  );
  await demo.withSettings({ name: "Renamed Lottery" });
  await expect.poll(async () => (await second.api("GET /club")).body.name, { timeout: 4000 }).toBe("Renamed Lottery");
});

test("tickets that a long transaction has locked hold up nobody else, and go in when it ends", async () => {
  const [[free, ...held], [freeTicket, ...heldTickets]] = [await demo.players(4), await demo.tickets(4)];
  const holder = await demo.club.engine.pool.connect();
  const waiting = [];
  try {
    await holder.query("begin");
    const hashes = heldTickets.map((ticket) => ticketHashes(demo.club, normaliseTicket(ticket)).codeHash);
    await holder.query("select from tickets where code_hash = any($1) for update", [hashes]);
    const blocked = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    for (const [place, player] of held.entries()) {
      waiting.push(demo.enter(player, heldTickets[place]));
      await expect.poll(() => demo.rows(blocked)).toHaveLength(place + 1);
    }
    expect((await demo.enter(free, freeTicket)).status).toBe(201);
  } finally {
    await holder.query("rollback");
    holder.release();
  }
  expect(tally(await Promise.all(waiting))).toEqual({ 201: 3 });
});
