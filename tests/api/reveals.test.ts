import { describe, expect, test } from "vitest";
import { addDays } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { ticketsWithReveal } from "../support/reveals.ts";

const ALWAYS_70 = [{ amount: 70, weight: 1 }];

describe.each(ENGINES)("on %s", (engine) => {
  const demo = demoForSuite(engine);

  test("a ticket's reveal is paid with the entry, and finishing it moves nothing", async () => {
    const [[player, stranger], [ticket]] = [await demo.players(2), await ticketsWithReveal(demo, ALWAYS_70)];
    const entry = (await demo.enter(player, ticket, { key: "once" })).body;
    expect(entry).toMatchObject({ points: 50, balances: { points: 120 } });
    expect((await demo.enter(player, ticket, { key: "once" })).body).toEqual(entry);

    const path = `/me/reveals/${entry.revealIds[0]}`;
    expect((await demo.api(`GET ${path}`, player)).body).toMatchObject({ kind: "ticket", prize: 70, finishedAt: null });
    expect((await demo.api(`GET ${path}`, stranger)).body.key).toBe("reveal.unavailable");
    expect((await demo.api(`POST ${path}/finish`, stranger)).body.key).toBe("reveal.unavailable");
    await demo.api(`POST ${path}/finish`, player);
    const finished = (await demo.api(`GET ${path}`, player)).body;
    expect(finished.finishedAt).not.toBeNull();
    expect((await demo.api(`POST ${path}/finish`, player)).body.balances).toEqual(entry.balances);
    expect((await demo.api(`GET ${path}`, player)).body).toEqual(finished);
  });

  test("an excluded player is told the prize, and cannot open the game", async () => {
    const [player, [ticket]] = [await demo.player(), await ticketsWithReveal(demo, ALWAYS_70)];
    const { revealIds } = (await demo.enter(player, ticket)).body;
    const rows = async () => (await demo.api("GET /me/history/reveals", player)).body.items;
    expect(await rows()).toMatchObject([{ amount: null, actions: [{ label: "Play" }] }]);
    await demo.rows("update players set excluded_until = now() + interval '3 days' where id = $1", [player.id]);
    expect((await demo.api(`GET /me/reveals/${revealIds[0]}`, player)).body.key).toBe("player.excluded");
    expect(await rows()).toMatchObject([{ amount: 70, status: null, actions: [] }]);
  });

  test("cancelling the ticket takes its prize back", async () => {
    const [player, [ticket]] = [await demo.player({ points: 5 }), await ticketsWithReveal(demo, ALWAYS_70)];
    const { revealIds } = (await demo.enter(player, ticket)).body;
    for (const _ of [1, 2])
      await demo.api("POST /ticket-cancellations", { token: demo.feedKey, body: { tickets: [ticket] } });
    expect(await demo.balances(player)).toMatchObject({ points: 5, owedPoints: 0 });
    expect((await demo.api(`GET /me/reveals/${revealIds[0]}`, player)).body.key).toBe("reveal.unavailable");
  });

  test("wins and losses are both drawn, add up to the balance, and are listed by day", async () => {
    const player = await demo.player();
    for (const ticket of await ticketsWithReveal(demo, [...ALWAYS_70, { amount: 0, weight: 1 }], 30)) {
      await demo.enter(player, ticket);
    }
    const list = async (query) => (await demo.api(`GET /me/reveals?size=100&${query}`, player)).body;
    const today = demo.club.today();
    const prizes = (await list(`from=${today}&to=${today}&kinds=ticket,reward`)).items.map(({ prize }) => prize);
    expect(new Set(prizes)).toEqual(new Set([0, 70]));
    expect((await demo.balances(player)).points).toBe(prizes.reduce((sum, prize) => sum + prize, 30 * 50));
    expect(await list(`to=${addDays(today, -1)}`)).toEqual({ items: [], total: 0 });
    expect((await list("kinds=arcade")).total).toBe(0);
  });

  test("a ticket outside the promotion gets none", async () => {
    expect((await demo.enter(await demo.player(), await demo.ticket())).body.revealIds).toEqual([]);
  });
});
