import { describe, expect, test } from "vitest";
import { expirePoints } from "#server/features/expiry/index.ts";
import { holdingsOf, lockWallets, post } from "#server/features/ledger/index.ts";
import { addDays, clubInstant, endOfMonth } from "#shared/rules/club-time.ts";
import { takeBack } from "#shared/rules/holdings.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("points expiring on %s", (engine) => {
  const demo = demoForSuite(engine);
  const moveTo = (day, time = "12:00") =>
    demo.sandbox("/clock", { now: clubInstant(day, time, "America/Phoenix").toISOString() });
  const expiring = async (player) => (await demo.api("GET /me/expiring-points", player)).body.items;
  const warnings = async ({ email }) =>
    (await demo.send("GET", `/api/sandbox/mail?to=${email}`)).body.items.filter(({ subject }) =>
      /expire/.test(subject),
    );
  const spend = ({ id }, points) =>
    demo.club.transaction(async (trx) => {
      const wallet = (await lockWallets(trx, [id])).get(id);
      const change = takeBack(holdingsOf(wallet, "points"), points);
      await post(trx, wallet, {
        currency: "points",
        change,
        reason: "redemption",
        counterAccount: "test",
        sourceKey: `spent:${id}`,
        occurredAt: new Date(),
      });
    });

  test("only the unspent part of the oldest points expires, once, after a warning; an exclusion pauses it", async () => {
    const [player, away, holder] = [
      await demo.player({ points: 100, tokens: 9 }),
      await demo.player({ points: 70 }),
      await demo.player(),
    ];
    const ticket = await demo.ticket();
    await demo.enter(holder, ticket);
    const lastDay = endOfMonth(demo.club.today(), 12);
    await demo.importText("exclusions", `email,until\n${away.email},${addDays(demo.club.today(), 75)}`);

    await moveTo(addDays(endOfMonth(demo.club.today(), 1), 1));
    for (const each of [player, holder]) await demo.enter(each, await demo.ticket());
    await spend(player, 80);
    expect(await expiring(player)).toEqual([
      { points: 20, lastDay, isSoon: false },
      { points: 50, lastDay: endOfMonth(lastDay, 2), isSoon: false },
    ]);

    await moveTo(addDays(lastDay, -30));
    await moveTo(lastDay, "23:59");
    await expect
      .poll(() => warnings(player))
      .toEqual([expect.objectContaining({ subject: expect.stringMatching(/^20 points will expire/) })]);
    expect((await expiring(player))[0].isSoon).toBe(true);
    expect((await demo.balances(player)).points).toBe(70);

    await Promise.all([moveTo(addDays(lastDay, 1), "00:00"), moveTo(addDays(lastDay, 1), "00:00")]);
    await demo.rows("delete from expiry_passes where purpose = 'expire'");
    await expirePoints(demo.club);
    expect(await demo.balances(player)).toMatchObject({ points: 50, tokens: 9 });
    expect(await expiring(away)).toEqual([{ points: 70, lastDay: endOfMonth(addDays(lastDay, 76)), isSoon: false }]);
    expect(await warnings(away)).toEqual([]);

    // Points that expired unspent are not taken a second time, out of newer ones.
    await demo.api("POST /ticket-cancellations", { token: demo.feedKey, body: { tickets: [ticket] } });
    expect(await demo.balances(holder)).toMatchObject({ points: 50, owedPoints: 0 });

    await demo.withSettings({ "points.expiryMonths": null });
    await moveTo(addDays(endOfMonth(lastDay, 2), 1));
    expect([(await demo.balances(player)).points, await expiring(player)]).toEqual([50, []]);
  });

  test("newer points that expire first do not take older ones with them", async () => {
    await demo.withSettings({ "points.expiryMonths": 12 });
    const [today, player] = [demo.club.today(), await demo.player({ points: 100 })];
    await demo.withSettings({ "points.expiryMonths": 1 });
    await demo.enter(player, await demo.ticket());
    for (const months of [1, 2]) {
      await moveTo(addDays(endOfMonth(today, months), 1));
      expect(await expiring(player)).toEqual([{ points: 100, lastDay: endOfMonth(today, 12), isSoon: false }]);
    }
  });

  test.each([
    { cancelled: null, left: 0 },
    { cancelled: 0, left: 0 },
    { cancelled: 2, left: 50 },
  ])("points from two spells without expiry keep their places in line (ticket $cancelled cancelled)", async (row) => {
    const [player, tickets] = [await demo.player(), await demo.tickets(3)];
    for (const [place, months] of [null, 12, null].entries()) {
      await demo.withSettings({ "points.expiryMonths": months });
      await demo.enter(player, tickets[place]);
    }
    await demo.withSettings({ "points.expiryMonths": 12 });
    if (row.cancelled !== null) {
      await demo.api("POST /ticket-cancellations", {
        token: demo.feedKey,
        body: { tickets: [tickets[row.cancelled]] },
      });
    }
    await spend(player, (await demo.balances(player)).points - 50);
    expect((await expiring(player)).map(({ points }) => points)).toEqual(row.left ? [row.left] : []);
  });

  test("points whose day passed while expiry was off are warned of before they go", async () => {
    await demo.withSettings({ "points.expiryMonths": 1 });
    const [lastDay, player] = [endOfMonth(demo.club.today(), 3), await demo.player({ points: 100 })];
    await demo.withSettings({ "points.expiryMonths": null });
    await moveTo(`${lastDay.slice(0, 8)}10`);
    await demo.withSettings({ "points.expiryMonths": 1 });
    await moveTo(`${lastDay.slice(0, 8)}11`);
    expect(await expiring(player)).toEqual([{ points: 100, lastDay, isSoon: true }]);
    await expect.poll(() => warnings(player)).toHaveLength(1);
  });
});
