import { describe, expect, test } from "vitest";
import { HOUR_MS } from "#shared/rules/club-time.ts";
import { makeActivity, redeem } from "../support/activities.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("promo codes on %s", (engine) => {
  const demo = demoForSuite(engine);
  const load = (text, options) => demo.importText("codes", text, options);
  async function outcomes(...tries) {
    const all = [];
    for (const [player, code, more] of tries) {
      const { body } = await redeem(demo, player, code, more);
      all.push(body.key ?? body.points);
    }
    return all;
  }

  test("a shared code pays each player once, a single-use one pays one, and an expired one nobody", async () => {
    await load("code,points,uses\nOnly One,70,");
    const [first, second] = await demo.players(2);
    expect(await outcomes([first, " sag uaro"], [first, "SAGUARO"], [second, "Saguaro"])).toEqual([
      50,
      "code.alreadyUsed",
      50,
    ]);
    expect(await outcomes([first, "onlyone"], [second, "ONLY-ONE"], [first, "last summer"])).toEqual([
      70,
      "code.usedUp",
      "code.expired",
    ]);
  });

  test("a code follows its activity's terms, cap and state, and a refusal does not spend it", async () => {
    const terms = { url: "/media/faq", version: "1", required: true };
    const event = await makeActivity(demo, "promoCode", {}, { details: { terms } });
    const draft = await makeActivity(demo, "promoCode", {}, { state: "draft" });
    await load(`code,activity\nFAIR1,${event.id}\nFAIR2,${event.id}\nSOON,${draft.id}`);
    const [[first, second], accepts] = [await demo.players(2), { acceptsTermsOf: event.id }];
    expect((await redeem(demo, first, "FAIR1")).body).toMatchObject({ activityId: event.id, termsUrl: terms.url });
    expect(
      await outcomes([first, "FAIR1", accepts], [first, "FAIR2", accepts], [second, "FAIR2", accepts], [first, "SOON"]),
    ).toEqual([10, "activity.limitReached", 10, "code.invalid"]);
  });

  test("ten wrong codes lock codes for an hour, with a warning from the seventh; a retry or a malformed one is not counted", async () => {
    const player = await demo.player();
    const left = [];
    for (let count = 0; count < 10; count++) {
      await redeem(demo, player, "-");
      await redeem(demo, player, `WRONG${count}`, { key: `${count}` });
      left.push((await redeem(demo, player, `WRONG${count}`, { key: `${count}` })).body.triesLeft);
    }
    expect(left).toEqual([...Array(6).fill(undefined), 3, 2, 1, 0]);
    expect(await outcomes([player, "SAGUARO"])).toEqual(["code.lockedOut"]);
    expect((await demo.enter(player, await demo.ticket())).status).toBe(201);
    await demo.moveClockBy(HOUR_MS);
    expect(await outcomes([player, "SAGUARO"])).toEqual([50]);
  });

  test("a spreadsheet's file loads with every code unchanged, and one without the code column is refused", async () => {
    const file = '\uFEFFCode,Points,Note\r\n0012345678901234567891,"1,000","Fair, day one"\r\n"SUN,RISE",5,\r\n';
    const shown = (await load(file, { dryRun: true })).filter((line) => line.startsWith("{")).map(JSON.parse);
    expect(shown.map(({ code, points }) => [code, points])).toEqual([
      ["0012345678901234567891", 1000],
      ["SUN,RISE", 5],
    ]);
    expect((await load(file))[0]).toContain("2 added, 0 updated, 0 unchanged");
    expect((await load(file))[0]).toContain("0 added, 0 updated, 2 unchanged");
    const player = await demo.player();
    expect(await outcomes([player, "12345678901234567891"], [player, "0012345678901234567891"])).toEqual([
      "code.invalid",
      1000,
    ]);
    await expect(load("points,note\r\n5,x\r\n")).rejects.toThrow('column "code": the header has no such column');
  });

  test.each([
    ["GOOD,5,,\n1.23E+21,5,,", 'Line 3, column "code": "1.23E+21" is scientific notation'],
    ["GOOD,5,,\ngood,6,,", "also on line 2, with other values"],
    ["GOOD,5,,\nSAGUARO,9,shared,", "Add --replace"],
    ["GOOD,5,,\nAB,5,,", "must have 3 to 64 characters"],
    ["GOOD,5,,\nTotal,5,,", "looks like a total or a divider"],
    ["GOOD,5,,\n```", "looks like a total or a divider"],
    ["GOOD,5,often,", 'is not "single", "shared" or a number'],
    ["GOOD,5,,999", "there is no promo code activity 999"],
  ])("%j stores nothing", async (rows, message) => {
    await expect(load(`code,points,uses,activity\n${rows}`)).rejects.toThrow(message);
    expect(await outcomes([await demo.player(), "GOOD"])).toEqual(["code.invalid"]);
  });

  test("a shared code that is given a limit counts the uses that it has had", async () => {
    const [first, second, third] = await demo.players(3);
    await load("code,uses\nLEAKED,shared");
    await redeem(demo, first, "LEAKED");
    expect((await load("code,uses\nLEAKED,2", { replace: true }))[0]).toContain("1 updated");
    expect(await outcomes([second, "LEAKED"], [third, "LEAKED"])).toEqual([50, "code.usedUp"]);
  });

  test("a club with no activity for its codes gets one, and must then give their points", async () => {
    await demo.rows("update activities set setup = '{}' where type = 'promoCode'");
    await expect(load("code\nFRESH")).rejects.toThrow('column "points": is needed');
    await load("code,points\nFRESH,8");
    expect((await redeem(demo, await demo.player(), "fresh")).body).toMatchObject({
      points: 8,
      title: { en: "Promo Code" },
    });
  });
});
