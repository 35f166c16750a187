import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { makeTickets } from "#demo/sandbox/make-tickets.ts";
import { changeActivity } from "#server/features/activities/index.ts";
import { addBonusCampaign, saveGames } from "#server/features/games/index.ts";
import { addRevealGame } from "#server/features/reveals/index.ts";
import { storeUpload } from "#server/features/uploads/index.ts";
import { addDays, DAY_MS } from "#shared/rules/club-time.ts";
import {
  activityInput,
  choice,
  complete,
  completionsOf,
  makeActivity,
  makeLink,
  shownTo,
} from "../support/activities.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("activities on %s", (engine) => {
  const demo = demoForSuite(engine);
  const pointsOf = async (player) => (await demo.balances(player)).points;
  const inDays = (days) => new Date(demo.club.now().getTime() + days * DAY_MS);

  test("an activity pays once with its bonus, a retry gets the same answer, and history lists it", async () => {
    const [player, link] = [await demo.player(), await makeLink(demo)];
    const campaign = { name: { en: "Half as much again" }, percent: 150, gameIds: [], activityIds: [link.id] };
    await addBonusCampaign(demo.club, { ...campaign, startsAt: inDays(-1), endsAt: inDays(1) });
    expect(await shownTo(demo, null, link)).toMatchObject({ points: 15, bonus: { points: 5 }, cap: { remaining: 1 } });

    const first = await complete(demo, player, link, {}, { key: "once" });
    expect(first.body).toMatchObject({
      points: 15,
      bonus: campaign.name,
      cap: { limitReached: true },
      balances: { points: 15 },
    });
    expect((await complete(demo, player, link, {}, { key: "once" })).body).toEqual(first.body);
    expect((await complete(demo, player, link)).body.title).toBe("Maximum limit reached! Choose another way to earn.");

    const today = demo.club.today();
    expect(await completionsOf(demo, player, `from=${today}&to=${today}`)).toMatchObject({
      total: 1,
      items: [{ activityId: link.id, type: "link", title: { en: "A link" }, points: 15, bonusPoints: 5 }],
    });
    expect((await completionsOf(demo, player, `to=${addDays(today, -1)}`)).total).toBe(0);
    expect((await demo.api("GET /activities?size=100", { token: player.token })).body.items.at(-1).id).toBe(link.id);
  });

  test("a retry gets its first answer after the activity is withdrawn", async () => {
    const [player, link] = [await demo.player(), await makeLink(demo)];
    const first = await complete(demo, player, link, {}, { key: "once" });
    const { type, details, setup } = link;
    await changeActivity(demo.club, link, { type, details, setup, state: "draft" });
    expect((await complete(demo, player, link, {}, { key: "once" })).body).toEqual(first.body);
    expect((await complete(demo, player, link, {}, { key: "other" })).body.key).toBe("activity.unavailable");
  });

  test.each([
    ["a draft", () => ({ state: "draft" })],
    ["one that starts tomorrow", () => ({ startsAt: inDays(1).toISOString() })],
    ["one that ended yesterday", () => ({ endsAt: inDays(-1).toISOString() })],
  ])("%s is not listed, shown or paid", async (_, changes) => {
    const link = await makeLink(demo, changes());
    expect((await demo.api("GET /activities?size=100")).body.items.map(({ id }) => id)).not.toContain(link.id);
    expect((await shownTo(demo, null, link)).key).toBe("activity.unavailable");
    expect((await complete(demo, await demo.player(), link)).body.key).toBe("activity.unavailable");
  });

  test("a guest and an excluded player earn nothing, and required terms are recorded with their version", async () => {
    const terms = { url: "/media/terms_conditions", version: "7", required: true };
    const [[player, excluded], link] = [await demo.players(2), await makeLink(demo, { details: { terms } })];
    await demo.rows("update players set excluded_until = $2 where id = $1", [excluded.id, inDays(3)]);
    const keys = [];
    for (const caller of [{}, excluded, player]) keys.push((await complete(demo, caller, link)).body.key);
    expect(keys).toEqual(["auth.required", "player.excluded", "activity.termsRequired"]);
    await complete(demo, player, link, { acceptsTerms: true });
    expect(await demo.rows("select terms_version from activity_completions where activity_id = $1", [link.id])).toEqual(
      [{ terms_version: "7" }],
    );
  });

  test("codes, photos and collections cannot be had by the plain call", async () => {
    const player = await demo.player();
    for (const type of ["promoCode", "photo", "collection"]) {
      const [activity] = (await demo.api(`GET /activities?type=${type}`)).body.items;
      expect((await complete(demo, player, activity, { acceptsTerms: true })).body.key).toBe("activity.invalidAccess");
    }
  });

  test("a poll shows its results after a vote, and a second vote replaces the first", async () => {
    const cap = { count: 2, period: "ever" };
    const poll = await makeActivity(demo, "poll", { questions: [choice("best", "a", "b")] }, { details: { cap } });
    const [first, second] = await demo.players(2);
    const vote = async (player, option) => (await complete(demo, player, poll, { answers: { best: [option] } })).body;
    expect(await vote(first, "c")).toMatchObject({ key: "activity.unanswered", field: "answers.best" });
    await vote(first, "a");
    expect((await shownTo(demo, second, poll)).task.votes).toBeNull();
    expect((await vote(second, "a")).votes).toEqual({ best: { a: 2 } });
    expect((await vote(first, "b")).votes).toEqual({ best: { a: 1, b: 1 } });
  });

  test("a quiz keeps its answers until it is passed, and a failed try costs nothing", async () => {
    const questions = ["first", "second"].map((id) => ({
      ...choice(id, "a", "b"),
      correct: "b",
      explanation: { en: "Because." },
    }));
    const [player, quiz] = [await demo.player(), await makeActivity(demo, "quiz", { questions })];
    const page = await demo.send("GET", `/quiz/${quiz.id}`);
    expect(page.body).toContain("second");
    expect(JSON.stringify(await shownTo(demo, player, quiz)) + page.body).not.toMatch(/Because|(&quot;|")correct/);

    const take = async (second) =>
      (await complete(demo, player, quiz, { answers: { first: ["b"], second: [second] } })).body;
    expect(await take("a")).toMatchObject({
      points: 0,
      cap: { remaining: 1 },
      score: { right: 1, passed: false, marks: { second: { isRight: false, correct: null, explanation: null } } },
    });
    expect(await take("b")).toMatchObject({ points: 10, score: { passed: true, marks: { second: { correct: "b" } } } });
  });

  test.each([
    { updatable: true, again: { points: 0 }, kept: "Second" },
    { updatable: false, again: { key: "activity.limitReached" }, kept: "First" },
  ])("a survey with updatable $updatable pays once and keeps $kept", async ({ updatable, again, kept }) => {
    const questions = [{ id: "why", text: { en: "Why?" }, takes: "text" }];
    const [player, survey] = [await demo.player(), await makeActivity(demo, "survey", { questions, updatable })];
    await complete(demo, player, survey, { answers: { why: "First" } });
    expect((await complete(demo, player, survey, { answers: { why: "Second" } })).body).toMatchObject(again);
    expect([(await shownTo(demo, player, survey)).task.answers, await pointsOf(player)]).toEqual([{ why: kept }, 10]);
  });

  test("a photo is judged by its content, stored once, and seen only by its owner", async () => {
    const [[owner, other], activity] = [await demo.players(2), await makeActivity(demo, "photo", {})];
    const png = (background) =>
      sharp({ create: { width: 8, height: 8, channels: 3, background } })
        .png()
        .toBuffer();
    async function upload(body, title = "Dusk") {
      const headers = {
        authorization: `Bearer ${owner.token}`,
        "content-type": "image/png",
        "idempotency-key": "photo",
      };
      return (
        await fetch(`${demo.origin}/api/v1/activities/${activity.id}/photos?title=${title}`, {
          method: "POST",
          headers,
          body,
        })
      ).json();
    }
    expect((await upload(Buffer.from("MZ not a picture"))).key).toBe("upload.notImage");
    expect((await upload(await png("red"), "x".repeat(41))).field).toBe("title");
    expect([(await upload(await png("red"))).points, (await upload(await png("red"))).points]).toEqual([10, 10]);
    expect((await upload(await png("blue"))).key).toBe("idempotency.mismatch");

    const { uploads } = (await shownTo(demo, owner, activity)).task;
    expect([uploads.map(({ title }) => title), await pointsOf(owner)]).toEqual([["Dusk"], 10]);
    const seen = await Promise.all(
      [owner, other, {}].map(({ token }) => demo.api(`GET /me/uploads/${uploads[0].id}`, { token })),
    );
    expect(seen.map(({ status }) => status)).toEqual([200, 404, 401]);
    expect(seen[0].headers.get("content-type")).toBe("image/webp");
    expect((await upload(Buffer.alloc(5 * 1024 * 1024 + 1))).key).toBe("request.tooLarge");
  });

  test("email sign-up subscribes and records consent; a profile pays only when complete", async () => {
    const [player, email, profile] = [
      await demo.player(),
      await makeActivity(demo, "emailSignUp", {}),
      await makeActivity(demo, "profile", {}),
    ];
    await complete(demo, player, email);
    expect((await shownTo(demo, player, email)).task.isSubscribed).toBe(true);
    expect(
      await demo.rows("select given from consents where player_id = $1 and subject = 'mail:PROMOTIONS_EMAIL'", [
        player.id,
      ]),
    ).toEqual([{ given: true }]);

    await demo.rows("update players set phone = null where id = $1", [player.id]);
    expect((await complete(demo, player, profile)).body.key).toBe("activity.profileIncomplete");
    await demo.rows("update players set phone = '6025550142' where id = $1", [player.id]);
    expect((await complete(demo, player, profile)).body.balances.points).toBe(20);
  });

  test("a game's prize is paid before it is shown, and an unfinished one can be resumed", async () => {
    const revealGameId = await addRevealGame(demo.club, {
      name: { en: "Sure thing" },
      payTable: [{ amount: 30, weight: 1 }],
    });
    const [player, game] = [await demo.player(), await makeActivity(demo, "game", { revealGameId })];
    const { revealId, balances } = (await complete(demo, player, game)).body;
    expect([balances.points, await pointsOf(player)]).toEqual([40, 40]);
    expect(await shownTo(demo, player, game)).toMatchObject({ mostPoints: 40, task: { unfinishedRevealId: revealId } });
    await demo.api(`POST /me/reveals/${revealId}/finish`, { token: player.token });
    expect((await shownTo(demo, player, game)).task.unfinishedRevealId).toBeNull();
  });

  test("tickets fill a collection, which pays once, and cancelling one that it needs takes that back", async () => {
    await saveGames(
      demo.club,
      [9001, 9002].map((id) => ({ id, type: "instant", name: { en: `Game ${id}` } })),
    );
    const setup = { buckets: [{ gameId: 9001, tickets: 2 }, { gameId: 9002 }], minBuckets: 2 };
    const collection = await makeActivity(demo, "collection", setup, { details: { points: 500 } });
    const print = (game, count) => makeTickets(demo.club, { kind: "scratch", game, count, priceCents: 100 });
    const [player, pair, singles] = [await demo.player(), await print(9001, 2), await print(9002, 3)];
    const enter = async (ticket) => (await demo.enter(player, ticket)).body;
    const cancel = (ticket) =>
      demo.api("POST /ticket-cancellations", { token: demo.feedKey, body: { tickets: [ticket] } });

    expect((await enter(await demo.ticket({ priceCents: 100 }))).collections).toEqual([]);
    expect((await enter(pair[0])).collections).toMatchObject([{ filled: 0, minBuckets: 2, points: null }]);
    expect((await enter(pair[1])).collections).toMatchObject([{ filled: 1, points: null }]);
    expect(await enter(singles[0])).toMatchObject({
      collections: [{ filled: 2, points: 500 }],
      balances: { points: 540 },
    });
    expect(await enter(singles[1])).toMatchObject({ collections: [], balances: { points: 550 } });

    await cancel(singles[0]);
    expect(await pointsOf(player)).toBe(540);
    await cancel(singles[1]);
    expect([await pointsOf(player), (await shownTo(demo, player, collection)).task.filled]).toEqual([30, 1]);
    expect((await enter(singles[2])).balances.points).toBe(540);
    expect((await completionsOf(demo, player)).items.map(({ reversedAt }) => reversedAt !== null)).toEqual([
      false,
      true,
    ]);

    const easier = activityInput("collection", { ...setup, minBuckets: 1 });
    await expect(changeActivity(demo.club, collection, easier)).rejects.toMatchObject({ key: "activity.inUse" });
  });

  test("an edit shows at once, and a stale or unsound one is refused", async () => {
    const link = await makeLink(demo);
    const edit = (details) => changeActivity(demo.club, link, activityInput("link", link.setup, { details }));
    await expect(edit({ cap: null })).rejects.toMatchObject({ facts: { field: "cap" } });
    await edit({ points: 99 });
    expect((await shownTo(demo, null, link)).points).toBe(99);
    await expect(edit({ points: 1 })).rejects.toMatchObject({ key: "content.editedElsewhere" });
    await expect(makeActivity(demo, "link", { url: "javascript:alert(1)" })).rejects.toMatchObject({
      facts: { field: "url" },
    });
  });

  test("a wrong or missing activity sends the visitor to /earn with a warning, and a link sends a guest to sign in", async () => {
    const link = await makeLink(demo);
    const goes = async (path) => (await demo.send("GET", path)).headers.get("location");
    for (const path of ["/earn/999999", "/earn/abc", `/poll/${link.id}`]) {
      expect(await goes(path)).toBe("/redirect-back?next=/earn&notice=activityUnavailable");
    }
    expect(await goes(`/earn/${link.id}`)).toBe(`/login?next=%2Fearn%2F${link.id}`);
  });

  test("a video is served in ranges", async () => {
    const { status, headers } = await demo.send("GET", "/demo/art/activities/how-it-works.webm", {
      headers: { range: "bytes=0-1" },
    });
    expect([status, headers.get("content-length"), headers.get("content-type")]).toEqual([206, "2", "video/webm"]);
  });

  test("a player's download holds their answers and photos, and erasure removes them", async () => {
    const survey = await makeActivity(demo, "survey", {
      questions: [{ id: "why", text: { en: "Why?" }, takes: "text" }],
    });
    const player = await demo.player();
    await complete(demo, player, survey, { answers: { why: "For my aunt" } });
    await storeUpload(demo.club.db, {
      playerId: player.id,
      purpose: "activity:1",
      title: "Porch",
      width: 1,
      height: 1,
      bytes: Buffer.of(0),
      uploadedAt: new Date(),
    });
    expect((await demo.api("GET /me/data", { token: player.token })).body).toMatchObject({
      activityCompletions: [{ title: { en: "A survey" }, points: 10 }],
      activityAnswers: [{ answers: { why: "For my aunt" } }],
      uploads: [{ title: "Porch" }],
    });
    await demo.api("POST /me/erasure", { token: player.token, body: { currentPassword: player.password } });
    const left = "select from activity_answers where player_id = $1 union all select from uploads where player_id = $1";
    expect(await demo.rows(left, [player.id])).toEqual([]);
  });

  test("a daily cap turns over at midnight in Phoenix, not in UTC", async () => {
    const [player, link] = [
      await demo.player(),
      await makeLink(demo, { details: { cap: { count: 1, period: "day" } } }),
    ];
    const day = addDays(demo.club.today(), 2);
    const next = addDays(day, 1);
    const statuses = [];
    for (const now of [`${day}T23:59:00Z`, `${next}T00:01:00Z`, `${next}T06:59:00Z`, `${next}T07:00:00Z`]) {
      await demo.sandbox("/clock", { now });
      statuses.push((await complete(demo, player, link)).status);
    }
    expect(statuses).toEqual([201, 429, 429, 201]);
  });
});
