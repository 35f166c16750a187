import { describe, expect, test } from "vitest";
import { holdingsOf, lockWallets, post } from "#server/features/ledger/index.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { takeBack } from "#shared/rules/holdings.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("the ticket feed on %s", (engine) => {
  const demo = demoForSuite(engine);
  const issued = (serial, terms) => ({
    game: 1401,
    kind: "scratch",
    code: `0008${String(serial).padStart(9, "0")}`,
    validationCode: "001",
    priceCents: 500,
    ...terms,
  });
  const feed = (...tickets) => demo.api("POST /tickets", { token: demo.feedKey, body: { tickets } });
  const cancel = (tickets, options) =>
    demo.api("POST /ticket-cancellations", { token: demo.feedKey, body: { tickets }, ...options });
  const entriesOf = (player) =>
    demo.rows("select count, disputed from drawing_entries where player_id = $1 order by drawing_id", [player.id]);

  test("only a key may feed, and a key may do nothing else", async () => {
    const { token } = await demo.player();
    const keys = [];
    for (const caller of [undefined, "pck_unknown", token])
      keys.push((await demo.api("POST /tickets", { token: caller, body: { tickets: [] } })).body.key);
    expect(keys).toEqual(["auth.required", "auth.required", "auth.forbidden"]);
    expect((await demo.api("GET /me", { token: demo.feedKey })).body.key).toBe("auth.forbidden");
  });

  test("a list is stored whole or not at all, and may be sent again", async () => {
    expect((await feed(issued(1), issued(2, { game: 4 }))).body).toMatchObject({
      key: "feed.invalid",
      field: "tickets[1].game",
    });
    expect((await feed(issued(1), issued(2))).body).toEqual({ added: 2, unchanged: 0 });
    expect((await feed(issued(3), issued(2, { priceCents: 100 }))).body).toMatchObject({
      field: "tickets[1].priceCents",
    });
    expect((await feed(issued(1), issued(2), issued(3))).body).toEqual({ added: 1, unchanged: 2 });
  });

  test("cancelling reverses the points and entries, once", async () => {
    const [player, ticket] = [await demo.player({ points: 7 }), await demo.ticket()];
    await demo.enter(player, ticket);

    const first = await cancel([ticket, ticket], { key: "c" });
    expect(first.body).toEqual({ cancelled: 1, reversed: 1, unknown: [] });
    expect((await cancel([ticket, ticket], { key: "c" })).body).toEqual(first.body);
    expect((await cancel([ticket], { key: "c" })).body.key).toBe("idempotency.mismatch");
    expect((await cancel([ticket])).body).toEqual({ cancelled: 0, reversed: 0, unknown: [] });
    expect((await demo.balances(player)).points).toBe(7);
    expect(await entriesOf(player)).toEqual([]);
    expect((await demo.enter(player, ticket)).body.key).toBe("ticket.cancelled");
  });

  test("a cancellation that comes before its ticket still holds", async () => {
    expect((await cancel([issued(4)])).body).toEqual({ cancelled: 1, reversed: 0, unknown: [0] });
    await feed(issued(4));
    expect((await demo.enter(await demo.player(), issued(4))).body.key).toBe("ticket.cancelled");
  });

  test("points already spent are owed, and repaid from later earnings", async () => {
    const [player, [first, second]] = [await demo.player(), await demo.tickets(2)];
    await demo.enter(player, first);
    await demo.club.transaction(async (trx) => {
      const wallet = (await lockWallets(trx, [player.id])).get(player.id);
      const change = takeBack(holdingsOf(wallet, "points"), 30);
      await post(trx, wallet, {
        currency: "points",
        change,
        reason: "reversal",
        counterAccount: "test",
        sourceKey: "spent",
        occurredAt: new Date(),
      });
    });

    await cancel([first]);
    expect(await demo.balances(player)).toMatchObject({ points: 0, owedPoints: 30 });
    expect((await demo.enter(player, second)).body).toMatchObject({
      points: 50,
      balances: { points: 20, owedPoints: 0 },
    });
    await cancel([second]);
    expect(await demo.balances(player)).toMatchObject({ points: 0, owedPoints: 30 });
  });

  test("pending points that are cancelled never arrive, and released ones are taken back", async () => {
    const [player, held, released] = [await demo.player(), issued(5, { game: 1411 }), issued(6, { game: 1411 })];
    await feed(held, released);
    for (const ticket of [held, released]) await demo.enter(player, ticket);
    await cancel([held]);
    await demo.moveClockBy(DAY_MS);
    expect(await demo.balances(player)).toMatchObject({ points: 50, pendingPoints: 0 });
    await cancel([released]);
    expect(await demo.balances(player)).toMatchObject({ points: 0, pendingPoints: 0, owedPoints: 0 });
  });

  test("the database refuses a negative balance, a repeated source, and any change to the journal", async () => {
    const { id } = await demo.player({ points: 10 });
    const posting = "select post_ledger($1, 1, 'points', 'test', 'test', $2, $3, 0, 0, '2027-01-01', null)";
    await expect(demo.rows(posting, [id, "too much", -11])).rejects.toThrow(/never_negative/);
    await expect(demo.rows(posting, [id, `opening:points:${id}`, 1])).rejects.toThrow(/source_key/);
    for (const statement of ["update postings set available = 0", "delete from postings", "truncate postings"]) {
      await expect(demo.rows(statement)).rejects.toThrow("postings is append-only");
    }
  });

  test("entries in a drawing that has closed stay, marked for staff, and later ones go to the next", async () => {
    const [player, [first, second]] = [await demo.player(), await demo.tickets(2)];
    const [{ drawingId }] = (await demo.enter(player, first)).body.entries;
    await demo.rows("update drawings set closed_at = closes_at where id = $1", [drawingId]);

    await cancel([first]);
    expect((await demo.enter(player, second)).body).toMatchObject({ points: 50, entries: [{ count: 5 }] });
    expect(await entriesOf(player)).toEqual([
      { count: 5, disputed: true },
      { count: 5, disputed: false },
    ]);
  });
});
