import { describe, expect, test } from "vitest";
import { SAMPLE_PROFILE } from "#demo/sample-club/players.ts";
import { changeSweepstakes, sweepstakesDrafts } from "#server/features/sweepstakes/index.ts";
import { addDays, DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { cash, drawingOf, filesOf, mailAbout, withoutSampleDrawings } from "../support/drawings.ts";
import { checkIn } from "../support/location.ts";
import { clearedPlayers, offer } from "../support/rewards.ts";
import { buyEntries, claimFree, freeEntryForm, sweepstakesFor, sweepstakesOf } from "../support/sweepstakes.ts";

describe.each(ENGINES)("sweepstakes on %s", (engine) => {
  const demo = demoForSuite(engine);
  const cleared = async (tokens = 0) => (await clearedPlayers(demo, 1, { tokens }))[0];
  const listed = async (player) => (await demo.api("GET /sweepstakes?size=100", player)).body.items;
  const freeKey = async (...args) => (await claimFree(demo, ...args)).body.key;

  test("the sample club has one of each rhythm, each with an open drawing and a drawn one", async () => {
    const items = await listed();
    expect(Object.fromEntries(items.map(({ repeats, topPrizeCents }) => [repeats, topPrizeCents / 100]))).toEqual({
      ...{ weekly: 500, biweekly: 1500, monthly: 5000, quarterly: 10_000 },
    });
    expect(items[0].featured).toBe(true);
    for (const { id } of items) {
      const { promotionId, drawing } = await sweepstakesOf(demo, id);
      expect(drawing.entryCount).toBeGreaterThan(0);
      const past = (await demo.api(`GET /promotions/${promotionId}/drawings?when=past`)).body.items;
      expect(past[0].stage).toBe("drawn");
    }
  });

  test("tokens buy entries up to 1,440 a day across all sweepstakes, and a free entry is outside that", async () => {
    const [player, first, second] = [await cleared(5000), await sweepstakesFor(demo), await sweepstakesFor(demo)];
    expect((await buyEntries(demo, player, first, 140)).body).toMatchObject({ entries: 140, spent: 1400 });
    expect((await buyEntries(demo, player, second, 5)).body).toMatchObject({ key: "reward.dailyLimit", limit: 4 });
    expect((await buyEntries(demo, player, second, 4)).body.balances.tokens).toBe(3560);
    expect((await claimFree(demo, player, second)).status).toBe(201);
    expect(await sweepstakesOf(demo, second, player)).toMatchObject({
      ...{ myEntries: 5, spendableToday: 0, hasFreeEntry: true, drawing: { entryCount: 5 } },
    });
    expect((await listed(player)).find(({ id }) => id === first).myEntries).toBe(140);
    expect((await listed()).find(({ id }) => id === first).myEntries).toBe(0);

    const title = "Sweepstakes entries: Test sweepstakes";
    expect((await demo.api("GET /me/history/tokens?types=sweepstakes", player)).body.items).toMatchObject([
      { title, detail: "Free entry", amount: 0 },
      { title, detail: "4 entries", amount: -40 },
      { title, detail: "140 entries", amount: -1400 },
    ]);
  });

  test("both ways need a sign-in, an identity and a location, and are closed to a player on a break", async () => {
    const id = await sweepstakesFor(demo);
    const keys = async (player) => [(await buyEntries(demo, player, id)).body.key, await freeKey(player, id)];
    expect((await buyEntries(demo, {}, id)).body.key).toBe("auth.required");
    expect(await keys(await demo.player({ tokens: 50 }))).toEqual(Array(2).fill("identity.required"));
    const player = await demo.player({ tokens: 50, verified: true });
    expect(await keys(player)).toEqual(Array(2).fill("location.required"));
    await checkIn(demo, player);
    const resting = await cleared(50);
    await demo.rows("update players set excluded_until = '2999-01-01' where id = $1", [resting.id]);
    await checkIn(demo, resting);
    expect(await keys(resting)).toEqual(Array(2).fill("player.excluded"));
    await demo.withSettings({ "flags.SWEEPSTAKES_V1": false });
    expect(await keys(player)).toEqual(Array(2).fill("feature.off"));
  });

  test("a free entry needs every consent, a fresh captcha and the profile's details, however they are typed", async () => {
    const [player, id] = [await cleared(), await sweepstakesFor(demo)];
    const form = await freeEntryForm(demo, player);
    const send = (changes, key) =>
      demo.api(`POST /sweepstakes/${id}/free-entries`, { token: player.token, key, body: { ...form, ...changes } });
    const address = (changes) => ({ address: { ...SAMPLE_PROFILE.homeAddress, ...changes } });
    for (const [changes, key, field] of [
      [{ acceptsUpdates: false }, "request.invalid", "acceptsUpdates"],
      [{ acceptsTerms: undefined }, "request.invalid", "acceptsTerms"],
      [{ confirmsEligibility: false }, "request.invalid", "confirmsEligibility"],
      [{ captcha: "guess" }, "captcha.invalid"],
      [{ rulesVersion: 2 }, "consent.outdated"],
      [{ lastName: "Other" }, "freeEntry.profileMismatch", "lastName"],
      [{ birthDate: "1985-06-16" }, "freeEntry.profileMismatch", "birthDate"],
      [{ email: "other@saguaro.example" }, "freeEntry.profileMismatch", "email"],
      [{ phone: "602 555 0100" }, "freeEntry.profileMismatch", "phone"],
      [address({ address1: "101 Sample Trail" }), "freeEntry.profileMismatch", "address.address1"],
    ]) {
      const { body } = await send(changes);
      expect([body.key, body.field]).toEqual([key, field]);
    }

    const typed = {
      ...{ firstName: ` ${form.firstName.toUpperCase()} `, email: ` ${player.email.toUpperCase()}`, phone: "" },
      ...address({ address1: "100  sample trail.", city: "PHOENIX", apartmentNumber: "" }),
    };
    const claimed = await send(typed, "once");
    expect([claimed.status, claimed.body.entries]).toEqual([201, 1]);
    expect((await send(typed, "once")).body).toEqual(claimed.body);
    expect((await send(typed)).body.key).toBe("captcha.invalid");
    expect(await mailAbout(demo, player, "Your free entry")).toHaveLength(1);

    const data = (await demo.api("GET /me/data", player)).body;
    expect(data.freeEntries).toMatchObject([{ rewardId: id, drawingId: claimed.body.drawingId }]);
    const { promotionId } = await sweepstakesOf(demo, id);
    expect(data.consents).toContainEqual(expect.objectContaining({ subject: `rules:${promotionId}`, version: "1" }));
    expect(data.consents.filter(({ subject }) => subject.startsWith("mail:"))).toEqual([]);
  });

  test("only a published sweepstakes with an open drawing takes entries, and its calls reach no other reward", async () => {
    const player = await cleared(500);
    const later = await sweepstakesFor(demo, {
      schedule: { startsOn: addDays(demo.club.today(), 30), repeats: "monthly" },
    });
    expect((await listed()).at(-1)).toMatchObject({ id: later, drawing: null, topPrizeCents: 50_000 });
    for (const [id, key] of [
      [later, "reward.noActiveDraws"],
      [await sweepstakesFor(demo, { state: "draft" }), "reward.unavailable"],
      [await offer(demo, { currency: "tokens" }), "reward.unavailable"],
    ]) {
      expect([(await buyEntries(demo, player, id)).body.key, await freeKey(player, id)]).toEqual([key, key]);
    }
    expect((await demo.balances(player)).tokens).toBe(500);
  });

  test("a reward that sells entries for tokens always has a free entry, worth as much as one purchase", async () => {
    const { promotionId } = await sweepstakesOf(demo, await sweepstakesFor(demo));
    const id = await offer(demo, { currency: "tokens", benefit: { type: "DRAW", promotionId, entriesEach: 5 } });
    expect((await claimFree(demo, await cleared(), id)).body.entries).toBe(5);
  });

  test("staff cannot pass $10,000 or the daily limit, and the terms freeze at the first entry", async () => {
    const refused = (work, key, field) =>
      expect(work).rejects.toMatchObject({ key, ...(field && { facts: { field } }) });
    await refused(sweepstakesFor(demo, { prizes: [cash(10_001)] }), "request.invalid", "prizes");
    await refused(sweepstakesFor(demo, { cost: 1441 }), "request.invalid", "cost");

    const id = await sweepstakesFor(demo);
    await changeSweepstakes(demo.club, id, { prizes: [cash(10_000)] });
    expect((await claimFree(demo, await cleared(), id, { rulesVersion: 2 })).status).toBe(201);
    await refused(changeSweepstakes(demo.club, id, { prizes: [cash(5)], cost: 99 }), "promotion.frozen");
    await changeSweepstakes(demo.club, id, { title: { en: "Renamed" } });
    const { drawing, ...shown } = await sweepstakesOf(demo, id);
    expect(shown).toMatchObject({ title: { en: "Renamed" }, cost: 10, topPrizeCents: 1_000_000 });
    expect((await drawingOf(demo, drawing.drawingId)).name.en).toBe("Renamed");
    expect((await sweepstakesDrafts(demo.club))[0]).toMatchObject({ id, draft: { title: { en: "Renamed" } } });
  });

  test("free entries are one a minute and one a drawing, and stand in the published file as paid ones do", async () => {
    await withoutSampleDrawings(demo);
    const [free, paying] = [await cleared(), await cleared(10)];
    const [id, other] = [await sweepstakesFor(demo), await sweepstakesFor(demo)];
    const { drawingId } = (await claimFree(demo, free, id)).body;
    await buyEntries(demo, paying, id);
    expect(await freeKey(free, other)).toBe("freeEntry.tooSoon");
    await demo.moveClockBy(MINUTE_MS);
    expect(await freeKey(free, id)).toBe("freeEntry.alreadyClaimed");
    expect((await claimFree(demo, free, other)).status).toBe(201);

    await demo.moveClockBy(7 * DAY_MS);
    expect((await filesOf(demo, drawingId)).entries).toMatch(/^(\S+,1\n){2}$/);
    await checkIn(demo, free);
    expect((await claimFree(demo, free, id)).body.drawingId).toBeGreaterThan(drawingId);
  });
});
