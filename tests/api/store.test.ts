import { describe, expect, onTestFinished, test, vi } from "vitest";
import { addBundle, changeBundle } from "#server/features/store/index.ts";
import { readConfig } from "#server/platform/config.ts";
import { addDays, clubInstant } from "#shared/rules/club-time.ts";
import { ENGINES, sampleDatabase } from "../support/databases.ts";
import { demoForSuite, openTestClub } from "../support/demo.ts";
import { checkIn } from "../support/location.ts";
import { clearedPlayers } from "../support/rewards.ts";
import { BILLING, payWith, placeOrder, purchase } from "../support/store.ts";

const HOUR = 3_600_000;
const NUVEI = { NUVEI_MERCHANT_ID: "12", NUVEI_SITE_ID: "34", NUVEI_SECRET: "s".repeat(64) };

test("Nuvei's variables come together or not at all", () => {
  expect(readConfig(NUVEI).nuvei.origin).toBe("https://secure.safecharge.com");
  expect(() => readConfig({ ...NUVEI, NUVEI_SITE_ID: "" })).toThrow("NUVEI_SITE_ID is required with NUVEI_MERCHANT_ID");
});

test("a real club has payments on by default only with a provider", async () => {
  const env = await sampleDatabase("PostgreSQL");
  const [without, configured] = [await openTestClub(env), await openTestClub({ ...env, ...NUVEI })];
  await without.execute("update club set kind = 'real'");
  await Promise.all([without.rowChanged(), configured.rowChanged()]);
  const flags = [without, configured].map(({ settings }) => settings.flags.LL_PAYMENT_ENABLED);
  await Promise.all([without.close(), configured.close()]);
  expect(flags).toEqual([false, true]);
});

describe.each(ENGINES)("on %s", (engine) => {
  const demo = demoForSuite(engine);
  const buyer = async () => (await clearedPlayers(demo, 1))[0];
  const keyOf = async (...order) => (await placeOrder(demo, ...order)).body.key;
  const setLimits = async (player, body) =>
    (await demo.api("PATCH /me/purchase-limits", { ...player, body })).body.items;
  const moveTo = (days, time) =>
    demo.sandbox("/clock", { now: clubInstant(addDays(demo.club.today(), days), time, "America/Phoenix").toJSON() });

  test("a new club has the four standard bundles, which are not on sale while the flag is off", async () => {
    const { items, areOnSale } = (await demo.api("GET /bundles")).body;
    expect([areOnSale, items.map(({ priceCents, tokens }) => `${priceCents}: ${tokens}`)]).toEqual([
      true,
      ["500: 5000", "1000: 11000", "2000: 25000", "5000: 75000"],
    ]);
    await demo.withSettings({ "flags.LL_PAYMENT_ENABLED": false });
    expect((await demo.api("GET /bundles")).body.areOnSale).toBe(false);
    expect(await keyOf(await buyer())).toBe("store.closed");
  });

  test("buying needs a verified identity, then a location pass, and no exclusion", async () => {
    expect(await keyOf(await demo.player())).toBe("identity.required");
    const player = await demo.player({ verified: true });
    expect(await keyOf(player)).toBe("location.required");
    await checkIn(demo, player);
    await demo.rows("update players set excluded_until = '2999-01-01' where id = $1", [player.id]);
    expect(await keyOf(player)).toBe("player.excluded");
  });

  test.each([
    { body: { items: [] }, field: "items" },
    { body: { items: [{ bundleId: 1, quantity: -1 }] }, field: "items[0].quantity" },
    { body: { items: Array(2).fill({ bundleId: 1, quantity: 1 }) }, field: "items" },
    { body: { billing: { ...BILLING, phone: "" } }, field: "billing.phone" },
    { body: { billing: { ...BILLING, birthDate: "2020-01-01" } }, field: "birthDate" },
    { body: { billing: { ...BILLING, address: { ...BILLING.address, state: "ZZ" } } }, field: "billing.address.state" },
  ])("an order with a bad $field is refused, naming it", async ({ body, field }) => {
    expect((await placeOrder(demo, await buyer(), 5, 1, { body })).body.field).toBe(field);
  });

  test("prices come from the catalogue, and an order keeps those that it was placed at", async () => {
    const player = await buyer();
    const bundleId = await addBundle(demo.club, { title: { en: "Test" }, tokens: 700, priceCents: 199 });
    const body = { items: [{ bundleId, quantity: 3, priceCents: 1, tokens: 9999 }], expectedTotalCents: 597 };
    expect(await keyOf(player, 5, 1, { body })).toBe("store.bundleUnavailable");
    await changeBundle(demo.club, bundleId, { state: "published" });
    const { body: order } = await placeOrder(demo, player, 5, 1, { body });
    expect(order).toMatchObject({ totalCents: 597, tokens: 2100 });

    await changeBundle(demo.club, bundleId, { priceCents: 299, tokens: 1 });
    expect(await keyOf(player, 5, 1, { body })).toBe("store.priceChanged");
    await changeBundle(demo.club, bundleId, { endsAt: demo.club.now().toISOString() });
    expect(await keyOf(player, 5, 1, { body })).toBe("store.bundleUnavailable");
    await payWith(order);
    expect((await demo.balances(player)).tokens).toBe(2100);
  });

  test("a cart, billing details and orders are each player's own; a home address is not saved", async () => {
    const [player, other] = await clearedPlayers(demo, 2);
    await demo.api("PUT /me/cart", { ...player, body: { items: [{ bundleId: 3, quantity: 2 }] } });
    expect((await demo.api("GET /me/checkout", player)).body).toMatchObject({ totalCents: 4000, tokens: 50_000 });
    expect((await demo.api("GET /me/checkout", other)).body.key).toBe("store.cartEmpty");

    const { body: order } = await placeOrder(demo, player);
    await placeOrder(demo, other, 5, 1, { body: { usesHomeAddress: true } });
    expect((await demo.api("GET /me/billing", player)).body.saved).toEqual({ ...BILLING, phone: "6025550188" });
    expect((await demo.api("GET /me/billing", other)).body.saved).toBeNull();
    expect((await demo.api(`GET /me/orders/${order.id}`, other)).status).toBe(404);
    expect((await demo.api("GET /me/orders", player)).body.items.map(({ id }) => id)).toEqual([order.id]);
  });

  test("a retry with the same key gives the same order and payment page, even once it is paid", async () => {
    const player = await buyer();
    const { body: first } = await placeOrder(demo, player, 5, 1, { key: "k" });
    await payWith(first);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    expect((await placeOrder(demo, player, 5, 1, { key: "k" })).body).toEqual(first);
    expect(await keyOf(player, 10, 1, { key: "k" })).toBe("idempotency.mismatch");
  });

  test("an unfinished order holds its amount until it lapses, and can be taken up again meanwhile", async () => {
    const player = await buyer();
    const { body: order } = await placeOrder(demo, player, 50, 2);
    await payWith(order, "decline");
    expect((await placeOrder(demo, player, 5)).body).toMatchObject({ key: "store.limitHeld", limit: 0 });
    expect((await placeOrder(demo, player, 50, 2)).body).toMatchObject({ id: order.id, status: "open" });
    await demo.moveClockBy(0.51 * HOUR);
    await checkIn(demo, player);
    expect((await placeOrder(demo, player, 5)).status).toBe(201);
  });

  test("the daily limit is $100 exactly, and turns over at the club's midnight", async () => {
    await moveTo(1, "23:50");
    const player = await buyer();
    expect(await keyOf(player, 5, 21)).toBe("store.limitReached");
    for (const dollars of [50, 20, 20]) await purchase(demo, player, dollars);
    expect((await placeOrder(demo, player, 20)).body.title).toMatch(/daily purchase limit. You can spend \$10 more/);
    await purchase(demo, player, 10);
    expect(await keyOf(player, 5)).toBe("store.limitReached");
    await moveTo(1, "00:00");
    expect((await placeOrder(demo, player, 50, 2)).status).toBe(201);
  });

  test("a player's lower limit acts at once, even on an open order, and a raise waits a day", async () => {
    const player = await buyer();
    await placeOrder(demo, player, 20);
    await setLimits(player, { month: 1000 });
    expect((await placeOrder(demo, player, 20)).body).toMatchObject({ key: "store.limitReached", kind: "month" });
    expect((await setLimits(player, { month: null }))[2]).toMatchObject({ ownCents: 1000, next: { cents: null } });
    const keyAfter = async (hours) => {
      await demo.moveClockBy(hours * HOUR);
      await checkIn(demo, player);
      return keyOf(player, 20);
    };
    expect([await keyAfter(23.9), await keyAfter(0.2)]).toEqual(["store.limitReached", undefined]);
  });

  test("the club's weekly limit counts earlier days, and wins over a player's looser one", async () => {
    await demo.withSettings({ "store.weeklyLimitCents": 6000 });
    await moveTo(8 - new Date(demo.club.today()).getUTCDay(), "12:00");
    const player = await buyer();
    await setLimits(player, { week: 50_000 });
    await purchase(demo, player, 50);
    await moveTo(1, "12:00");
    await checkIn(demo, player);
    expect((await placeOrder(demo, player, 20)).body).toMatchObject({ kind: "week", limit: 1000 });
  });
});
