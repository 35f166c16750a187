import { beforeAll, describe, expect, test } from "vitest";
import { addPromotion, changePromotion } from "#server/features/drawings/index.ts";
import { shapesOf } from "#server/features/staff/shape-of.ts";
import { calls } from "#shared/contracts/index.ts";
import { complete, makeActivity } from "../support/activities.ts";
import { tally } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { promotionFor } from "../support/drawings.ts";
import { clearedPlayers, offer, redeem } from "../support/rewards.ts";
import { codeFor } from "../support/staff.ts";

test("a staff call that replaces values can be told what its editor saw", () => {
  const unguarded = Object.entries(calls).filter(([name, contract]) => {
    if (!name.startsWith("PUT /staff") || !contract.body) return false;
    const { query, body } = shapesOf(contract);
    return !query?.fields.revision && !body.fields?.was;
  });
  // These set one value, which the form does not start from or which is its whole point.
  expect(unguarded.map(([name]) => name).filter((name) => !/(password|publication|ineligibility)$/.test(name))).toEqual(
    [],
  );
});

describe.each(ENGINES)("the console's safeguards on %s", (engine) => {
  const demo = demoForSuite(engine);
  let token;
  beforeAll(async () => {
    token = (await demo.staff("admin")).token;
  });

  const send = (call, body) => demo.api(call.replace(" ", " /staff"), { token, body });
  const staff = async (call, body) => (await send(call, body)).body;
  const change = (kind, { id, revision, record }, changes) =>
    staff(`PUT /${kind}/${id}?revision=${revision}`, { ...record, ...changes });

  test("of two people who opened the same values, one saves and the other is told", async () => {
    const partner = { name: "Shop", scopes: ["tickets"] };
    const webhook = { name: "CRM", url: "https://crm.example/", events: ["ticket.entered"], isPaused: true };
    const { id: partnerId } = await staff("POST /partners", { ...partner, origin: "https://shop.example" });
    const { id: webhookId } = await staff("POST /webhooks", webhook);
    for (const [path, was, ...edits] of [
      [`/members/${(await demo.staff("support")).id}`, { role: "support" }, { disabled: true }, { role: "auditor" }],
      [`/partners/${partnerId}`, partner, { scopes: ["balances"] }, { name: "Store" }],
      [`/webhooks/${webhookId}`, webhook, { name: "One" }, { name: "Two" }],
      [`/players/${(await demo.player()).id}/flags`, {}, { QUICKDRAW_V1: "off" }, { QUICKCARD_V1: "off" }],
      [`/rewards/${await offer(demo, { stock: 5 })}/stock`, { stock: 5 }, { stock: 6 }, { stock: null }],
    ]) {
      const answers = await Promise.all(edits.map((edit) => send(`PUT ${path}`, { ...was, ...edit, was })));
      expect(tally(answers), path).toEqual({ 204: 1, "content.editedElsewhere": 1 });
    }
  });

  test("stock that was counted before a redemption is refused, unless it is none", async () => {
    const [[player], id] = [await clearedPlayers(demo, 1, { points: 100 }), await offer(demo, { stock: 5 })];
    await redeem(demo, player, id);
    const set = (stock) => send(`PUT /rewards/${id}/stock`, { stock, was: { stock: 5 } });
    expect(tally([await set(15), await set(0)])).toEqual({ "content.editedElsewhere": 1, 204: 1 });
  });

  test("chosen players cannot be sold entries in a drawing that anyone can enter", async () => {
    const [friend] = await clearedPlayers(demo, 1, { points: 1000 });
    const byPoints = () => addPromotion(demo.club, promotionFor(demo.club, { kind: "points", gameIds: [] }));
    const sell = (promotionId, playerIds, state = "published") =>
      staff("POST /rewards", {
        ...{ title: { en: "Entries" }, summary: { en: "Entries" }, cost: 1, state, playerIds },
        benefit: { type: "DRAW", promotionId, entriesEach: 1000 },
      });
    const [byTickets, open, invited] = [
      await addPromotion(demo.club, promotionFor(demo.club)),
      await byPoints(),
      await byPoints(),
    ];
    await sell(open, null);
    const invitation = await sell(invited, [friend.id]);
    const refused = [
      await sell(byTickets, [friend.id]),
      await sell(open, [friend.id]),
      await sell(invited, null),
      await change("rewards", await sell(open, [friend.id], "draft"), { state: "published" }),
    ];
    expect(refused.map(({ field }) => field)).toEqual(Array(4).fill("playerIds"));

    await changePromotion(demo.club, invited, { kind: "tickets", gameIds: [1401] });
    expect((await redeem(demo, friend, invitation.id)).body.key).toBe("reward.noActiveDraws");
    await changePromotion(demo.club, invited, { kind: "points", gameIds: [] });
    expect((await redeem(demo, friend, invitation.id)).body.entries).toBe(1000);
  });

  test("neither the form nor a file can change a game so that its tickets no longer fit", async () => {
    const withLengths = (lengths) =>
      demo.importText("games", `game,name,ticket length,validation length\n93,Short,${lengths}\n`);
    await withLengths("8,4");
    await withLengths("9,10");
    await demo.importText("tickets", "game,ticket,validation,price\n93,093000001,0123456789,1\n");
    await expect(withLengths(",")).rejects.toThrow(/Line 2: .* impossible to enter/);
    const game = await staff("GET /games/93");
    for (const changes of [{ ticketLength: 10 }, { validationLength: null }, { type: "fastPlay" }]) {
      expect((await change("games", game, changes)).field).toBe(Object.keys(changes)[0]);
    }
    expect((await change("games", game, { ticketLength: 8 })).record.ticketLength).toBe(8);
    const ticket = { kind: "scratch", code: "093000001", validationCode: "0123456789" };
    expect((await demo.enter(await demo.player(), ticket)).status).toBe(201);
  });

  test("a draft game is not named by a published collection, nor its tag by the filters", async () => {
    const type = await staff("POST /tag-types", { name: { en: "Brands" } });
    const tag = await staff("POST /tags", { name: { en: "Secret brand" }, typeId: type.id });
    const game = await staff("POST /games", {
      type: "instant",
      number: 94,
      name: { en: "Secret game" },
      tagIds: [tag.id],
    });
    const { id } = await makeActivity(demo, "collection", { buckets: [{ gameId: 94 }], minBuckets: 1 });
    const player = await demo.player();
    const secrets = async () =>
      JSON.stringify([
        (await demo.api(`GET /activities/${id}`, player)).body,
        (await demo.api("GET /game-filters")).body.tagTypes,
      ]).match(/Secret \w+/g);
    expect(await secrets()).toBeNull();
    await change("games", game, { state: "published" });
    expect(await secrets()).toEqual(["Secret game", "Secret brand"]);
  });

  test("correcting a page's old text leaves the newer one in force", async () => {
    const publish = (en) => staff("POST /pages", { name: "about_us", body: { en }, state: "published" });
    const [old, latest] = [await publish("Old"), await publish("Latest")];
    expect((await change("pages", old, { body: { en: "Old, corrected" } })).status).toBe("ended");
    expect((await staff(`GET /pages/${latest.id}`)).status).toBe("live");
  });

  test("a wrong sign-in to a staff account is audited, until the lock stops the tries", async () => {
    const member = await demo.staff("support");
    const body = { email: member.email, password: member.password, code: codeFor(member, 5) };
    await Promise.all(Array.from({ length: 7 }, () => demo.api("POST /staff/session", { body })));
    const { items } = await staff(`GET /audit?action=signIn&q=${member.email}`);
    expect(items.filter(({ outcome }) => outcome === "staff.signInInvalid")).toHaveLength(5);
  });

  test("a survey's answers download in words, as text, and the audit log says whose they were", async () => {
    const options = ["Red", "Blue"].map((en) => ({ id: en.toLowerCase(), text: { en } }));
    const questions = [
      { id: "colours", text: { en: "=Colours" }, takes: "many", options },
      { id: "why", text: { en: "Why?" }, takes: "text" },
    ];
    const [player, survey] = [await demo.player(), await makeActivity(demo, "survey", { questions })];
    await complete(demo, player, survey, { answers: { colours: ["red", "blue"], why: "=1+1" } });
    const file = await staff(`GET /activities/${survey.id}/answers`);
    expect(file).toContain(`Day,'=Colours,Why?\r\n${demo.club.today()},"Red; Blue",'=1+1\r\n`);
    expect((await staff(`GET /audit?playerId=${player.id}`)).items).toMatchObject([
      { action: "export", subject: "activity" },
    ]);
  });
});
