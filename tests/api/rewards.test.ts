import { describe, expect, test } from "vitest";
import { addPromotion, openDrawings } from "#server/features/drawings/index.ts";
import { addKey } from "#server/features/keys/index.ts";
import { addRevealGame } from "#server/features/reveals/index.ts";
import {
  addRewardCodes,
  changeReward,
  markShipped,
  setRewardStock,
  waitingShipments,
} from "#server/features/rewards/index.ts";
import { addDays, clubInstant, DAY_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { checkIn } from "../support/location.ts";
import { clearedPlayers, offer, receiptOf, redeem } from "../support/rewards.ts";

describe.each(ENGINES)("rewards on %s", (engine) => {
  const demo = demoForSuite(engine);
  const cleared = async (holdings = { points: 1000 }) => (await clearedPlayers(demo, 1, holdings))[0];
  const keyOf = async (...args) => (await redeem(demo, ...args)).body.key;
  const inDays = (days) => new Date(demo.club.now().getTime() + days * DAY_MS).toISOString();
  const list = async (query = "", options = {}) => (await demo.api(`GET /rewards?${query}`, options)).body;
  const runningPromotion = async () => (await openDrawings(demo.club, demo.club.now()))[0].id;

  test("the list is paged, featured first and sold out last, under the configured tabs", async () => {
    const { items, total, tabs } = await list();
    expect([total, tabs]).toEqual([12, ["DRAW", "COUPON", "EXTERNAL", "GAMEPLAY", "STANDARD"]]);
    expect(items.slice(0, 4).map(({ featured }) => featured)).toEqual([true, true, true, false]);
    expect(items.at(-1).remaining).toBe(0);
    expect((await list("page=1&size=5")).items).toEqual(items.slice(5, 10));
    expect((await list("currency=tokens")).tabs).toEqual(["DRAW", "STANDARD"]);
    await demo.withSettings({ "rewards.tabs": "STANDARD, DRAW" });
    expect(await list()).toMatchObject({ total: 5, tabs: ["STANDARD", "DRAW"] });
  });

  test("refusals come in order: identity, location, stock, balance", async () => {
    const { id } = await demo.sandbox("/rewards", { type: "STANDARD", cost: 100, stock: 0 });
    expect(await keyOf(await demo.player(), id)).toBe("identity.required");
    const player = await demo.player({ verified: true, points: 99 });
    expect(await keyOf(player, id)).toBe("location.required");
    await checkIn(demo, player);
    expect(await keyOf(player, id)).toBe("reward.soldOut");
    await setRewardStock(demo.club, id, 1);
    expect(await keyOf(player, id)).toBe("balance.insufficient");
    expect((await demo.balances(player)).points).toBe(99);
  });

  test("each other refusal names its cause, and spends nothing", async () => {
    const player = await cleared({ points: 100_000 });
    const words = { en: "Next week's" };
    const promotionId = await addPromotion(demo.club, {
      kind: "points",
      name: words,
      description: words,
      rules: words,
      prizes: [{ name: words, valueCents: 100 }],
      schedule: { startsOn: addDays(demo.club.today(), 7), repeats: "monthly" },
    });
    for (const [draft, quantity, key] of [
      [{ state: "draft" }, 1, "reward.unavailable"],
      [{ startsAt: inDays(1) }, 1, "reward.unavailable"],
      [{ endsAt: inDays(-1) }, 1, "reward.unavailable"],
      [{ playerIds: [0] }, 1, "reward.notForPlayer"],
      [{ benefit: { type: "DRAW", promotionId, entriesEach: 1 } }, 1, "reward.noActiveDraws"],
      [{ stock: 2 }, 3, "reward.soldOut"],
      [{ cap: { count: 2, period: "ever" } }, 3, "reward.overLimit"],
      [{}, 101, "reward.quantityExceeded"],
      [{}, 0, "request.invalid"],
    ]) {
      expect(await keyOf(player, await offer(demo, draft), quantity)).toBe(key);
    }
    expect(await keyOf(player, await offer(demo), 1, { body: { quantity: 1, expectedCost: 99 } })).toBe(
      "reward.priceChanged",
    );
    await demo.rows("update players set home_address = null where id = $1", [player.id]);
    expect(await keyOf(player, await offer(demo, { benefit: { type: "STANDARD" } }))).toBe("reward.addressRequired");
    expect((await demo.balances(player)).points).toBe(100_000);
  });

  test("a draft, and a reward for other players, cannot be read", async () => {
    const player = await cleared();
    const [draft, invited] = [await offer(demo, { state: "draft" }), await offer(demo, { playerIds: [player.id] })];
    const listed = async (options) => (await list("size=100", options)).items.map(({ id }) => id);
    for (const id of [draft, invited]) {
      expect((await demo.api(`GET /rewards/${id}`)).body.key).toBe("reward.unavailable");
      expect(await listed()).not.toContain(id);
    }
    expect(await listed(player)).toContain(invited);
    await changeReward(demo.club, draft, { state: "published" });
    expect(await listed()).toContain(draft);
  });

  test("an item is queued for staff with its address, mailed once, and a retry gets the first answer", async () => {
    const [player, id] = [await cleared(), await offer(demo, { benefit: { type: "STANDARD" }, stock: 2 })];
    const first = await redeem(demo, player, id, 2, { key: "once" });
    expect(first).toMatchObject({ status: 201, body: { spent: 200, balances: { points: 800 } } });
    await changeReward(demo.club, id, { state: "draft" });
    expect((await redeem(demo, player, id, 2, { key: "once" })).body).toEqual(first.body);
    expect(JSON.stringify([first.body, await receiptOf(demo, player, first)])).not.toContain("Sample Trail");

    const waiting = async () =>
      (await waitingShipments(demo.club, { page: 0, size: 10 })).filter(({ playerId }) => playerId === player.id);
    expect(await waiting()).toMatchObject([
      { quantity: 2, shipTo: { name: "Sandbox Player", address1: "100 Sample Trail" } },
    ]);
    expect(await markShipped(demo.club, player.id, first.body.id)).toBe(true);
    expect(await waiting()).toEqual([]);
    expect((await receiptOf(demo, player, first)).shippedAt).not.toBeNull();

    for (const _ of [1, 2]) await demo.moveClockBy(0);
    const mail = async () => (await demo.send("GET", `/api/sandbox/mail?to=${player.email}`)).body.items;
    await expect
      .poll(mail, { timeout: 10_000 })
      .toMatchObject([{ text: expect.stringContaining("2 × Test reward for 200 points") }]);
  });

  test("a player's download has their redemptions, and erasure forgets the address", async () => {
    const player = await cleared();
    await redeem(demo, player, await offer(demo, { benefit: { type: "STANDARD" } }));
    expect((await demo.api("GET /me/data", player)).body).toMatchObject({
      reveals: [],
      redemptions: [{ title: { en: "Test reward" }, shipTo: { city: "Phoenix" } }],
    });
    await demo.api("POST /me/erasure", { token: player.token, body: { currentPassword: player.password } });
    expect(await demo.rows("select ship_to from redemptions where player_id = $1", [player.id])).toEqual([
      { ship_to: null },
    ]);
  });

  test("a draw reward adds entries, and a game's prizes are paid with the redemption", async () => {
    const player = await cleared();
    const draw = await offer(demo, {
      benefit: { type: "DRAW", promotionId: await runningPromotion(), entriesEach: 5 },
    });
    expect((await redeem(demo, player, draw, 3)).body.entries).toBe(15);
    expect(await demo.rows("select count from drawing_entries where player_id = $1", [player.id])).toEqual([
      { count: 15 },
    ]);

    const revealGameId = await addRevealGame(demo.club, {
      name: { en: "Sure" },
      payTable: [{ amount: 30, weight: 1 }],
    });
    const { body } = await redeem(demo, player, await offer(demo, { benefit: { type: "GAMEPLAY", revealGameId } }), 2);
    expect([body.revealIds.length, body.balances]).toEqual([2, await demo.balances(player)]);
    expect(body.balances.points).toBe(1000 - 300 - 200 + 60);
    expect((await demo.api("GET /me/redemptions", player)).body.items.map(({ type }) => type)).toEqual([
      "GAMEPLAY",
      "DRAW",
    ]);
    expect((await demo.api(`GET /me/redemptions?from=${addDays(demo.club.today(), 1)}`, player)).body.total).toBe(0);
  });

  test("a partner's codes are given once each, and only their owner sees them", async () => {
    const [player, id] = [await cleared(), await offer(demo, { benefit: { type: "EXTERNAL" }, stock: 2 })];
    const redeemed = await redeem(demo, player, id, 2);
    expect((await receiptOf(demo, player, redeemed)).codes.map(({ code }) => code).sort()).toEqual([
      "CODE-0",
      "CODE-1",
    ]);
    expect((await receiptOf(demo, await cleared(), redeemed)).key).toBe("request.notFound");
    expect(await keyOf(player, id)).toBe("reward.soldOut");
    expect(await addRewardCodes(demo.club, id, [{ code: "CODE-0" }, { code: "NEW" }, { code: " NEW " }])).toBe(1);
    expect((await receiptOf(demo, player, await redeem(demo, player, id))).codes).toEqual([{ code: "NEW", url: null }]);
  });

  test("a till spends a coupon once, until its last day, with a key that can do nothing else", async () => {
    const [player, token] = [await cleared(), await addKey(demo.club, "shop", { tillOnly: true })];
    const redeemed = await redeem(demo, player, await offer(demo, { benefit: { type: "COUPON", couponDays: 1 } }), 2);
    const [first, second] = (await receiptOf(demo, player, redeemed)).coupons.map(({ code }) => code);
    const till = async (call, code, options) => {
      const { status, body } = await demo.api(`POST /coupon-${call}`, { token, body: { code }, ...options });
      return body.key ?? status;
    };
    expect(await till("checks", ` ${first.replace(/\d{4}/g, "$&-")}\n`)).toBe(200);
    expect(await till("checks", first.slice(1))).toBe("coupon.unknown");
    expect(await till("checks", first, player)).toBe("auth.forbidden");
    expect(await till("checks", first, { token: demo.feedKey, headers: { origin: demo.origin } })).toBe(
      "coupon.tillKeyRequired",
    );
    for (const _ of [1, 2]) expect(await till("spends", first, { key: "sale 1" })).toBe(201);
    expect(await till("spends", first)).toBe("coupon.spent");
    expect((await receiptOf(demo, player, redeemed)).coupons.map(({ spentAt }) => Boolean(spentAt))).toEqual([
      true,
      false,
    ]);
    expect((await demo.api("POST /tickets", { token, body: { tickets: [] } })).body.key).toBe("auth.forbidden");

    await demo.moveClockBy(DAY_MS);
    expect(await till("checks", second)).toBe(200);
    await demo.moveClockBy(DAY_MS);
    expect(await till("spends", second)).toBe("coupon.expired");
  });

  test("a cap and the daily limit on tokens turn over at Phoenix midnight", async () => {
    const tomorrow = addDays(demo.club.today(), 1);
    const moveTo = (day, time) =>
      demo.sandbox("/clock", { now: clubInstant(day, time, "America/Phoenix").toISOString() });
    await moveTo(tomorrow, "23:58");
    const player = await cleared({ points: 1000, tokens: 5000 });
    const capped = await offer(demo, { cap: { count: 1, period: "day" } });
    const benefit = { type: "DRAW", promotionId: await runningPromotion(), entriesEach: 1 };
    const sweepstakes = [
      await offer(demo, { benefit, currency: "tokens", cost: 720 }),
      await offer(demo, { benefit, currency: "tokens", cost: 1 }),
    ];

    expect((await redeem(demo, player, capped)).status).toBe(201);
    expect((await redeem(demo, player, capped)).body).toMatchObject({
      key: "reward.capReached",
      day: addDays(tomorrow, 1),
    });
    expect((await redeem(demo, player, sweepstakes[0], 2)).body.balances).toMatchObject({ points: 900, tokens: 3560 });
    expect(await keyOf(player, sweepstakes[1])).toBe("reward.dailyLimit");
    await moveTo(addDays(tomorrow, 1), "00:00");
    for (const id of [capped, sweepstakes[1]]) expect((await redeem(demo, player, id)).status).toBe(201);
  });

  test("a reward's page signs a guest in on request, and one that is gone leads to the list", async () => {
    const location = async (path) => (await demo.send("GET", path)).headers.get("location");
    expect(await location("/rewards/1?login=true")).toBe("/login?next=%2Frewards%2F1");
    for (const id of ["999999", "nothing"]) expect(await location(`/rewards/${id}`)).toContain("rewardUnavailable");
  });
});
