import { describe, expect, test } from "vitest";
import { addDays, clubInstant, DAY_MS, endOfMonth, HOUR_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { tally, withWrongValidation } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("entering tickets on %s", (engine) => {
  const demo = demoForSuite(engine);
  let serial = 0;

  /** A scratch ticket that arrives by the feed. */
  async function fed(terms) {
    const ticket = { kind: "scratch", code: `0009${String(++serial).padStart(9, "0")}`, validationCode: "007" };
    const answer = await demo.api("POST /tickets", {
      token: demo.feedKey,
      body: { tickets: [{ ...ticket, game: 1401, priceCents: 500, ...terms }] },
    });
    expect(answer.body).toEqual({ added: 1, unchanged: 0 });
    return ticket;
  }
  const unknown = { kind: "scratch", code: "9999999999999", validationCode: "999" };
  const moveTo = (day, time) =>
    demo.sandbox("/clock", { now: clubInstant(day, time, "America/Phoenix").toISOString() });

  test.each(["scratch", "draw", "quickCard"])(
    "a %s ticket earns 10 points a dollar and its entries, as typed",
    async (kind) => {
      const [player, ticket] = [await demo.player({ points: 5 }), await demo.ticket({ kind, priceCents: 700 })];
      const typed = ` ${ticket.code.toLowerCase().replace(/.{4}/g, "$& – ").replace("0", "０")}\r\n`;

      const answer = await demo.enter(player, { ...ticket, code: typed });

      expect(answer.status).toBe(201);
      expect(answer.body).toMatchObject({
        points: 70,
        pendingUntil: null,
        entries: [{ count: 7, promotionName: { en: "Desert Dream $10,000" } }],
        allowance: { leftToday: 99, leftThisMonth: 499 },
        balances: { points: 75, tokens: 0 },
      });
      expect(await demo.balances(player)).toEqual(answer.body.balances);
      expect(await demo.rows("select count from drawing_entries where player_id = $1", [player.id])).toEqual([
        { count: 7 },
      ]);
      expect(
        await demo.rows("select expires_on from postings where player_id = $1 and reason = 'ticket'", [player.id]),
      ).toEqual([{ expires_on: endOfMonth(demo.club.today(), 12) }]);
    },
  );

  test("a game in two promotions earns entries in each, and a bonus campaign multiplies only points", async () => {
    const player = await demo.player();
    const twice = (await demo.enter(player, await fed({ game: 1403, priceCents: 200 }))).body;
    expect(twice.entries.map((entry) => entry.count)).toEqual([2, 5]);
    const doubled = (await demo.enter(player, await fed({ game: 1412, priceCents: 300 }))).body;
    expect(doubled).toMatchObject({ points: 60, bonus: { en: "Prickly Pear double points" }, entries: [{ count: 3 }] });
  });

  test("a ticket counts once, and only someone with both numbers learns that", async () => {
    const [[first, second], ticket] = [await demo.players(2), await demo.ticket()];
    await demo.enter(first, ticket);

    expect((await demo.enter(first, ticket)).body.key).toBe("ticket.duplicateSelf");
    expect((await demo.enter(second, ticket)).body.key).toBe("ticket.duplicateOther");
    const [wrong, missing] = [await demo.enter(second, withWrongValidation(ticket)), await demo.enter(second, unknown)];
    expect(wrong.body).toEqual({
      key: "ticket.invalid",
      status: 422,
      title: expect.stringContaining("Check each number"),
    });
    expect(missing.body).toEqual(wrong.body);
    expect(wrong.headers.get("content-type")).toBe("application/problem+json");
    expect((await demo.balances(first)).points).toBe(50);
  });

  test("each named refusal says what to do, in either language, and hides behind the validation number", async () => {
    const today = demo.club.today();
    const [yesterday, tomorrow] = [addDays(today, -1), addDays(today, 1)];
    await demo.importText("games", `game,name,start,takes entries\n91,Coming,${tomorrow},yes\n92,Outside,,no\n`);
    const cases = {
      "ticket.expired": { expiresOn: yesterday },
      "ticket.gameEnded": { game: 1414 },
      "ticket.gameNotStarted": { game: 91 },
      "ticket.noGame": { game: 92 },
      "ticket.setEnded": { set: { name: "old", endsOn: yesterday } },
      "ticket.setNotStarted": { set: { name: "new", startsOn: tomorrow } },
    };
    const player = await demo.player();
    for (const [key, terms] of Object.entries(cases)) {
      const ticket = await fed(terms);
      const english = (await demo.enter(player, ticket)).body;
      const spanish = (
        await demo.enter(player, ticket, { headers: { "accept-language": "fr, es-MX;q=0.8, en;q=0.5" } })
      ).body;
      expect([english.key, spanish.key]).toEqual([key, key]);
      expect(english.title).toMatch(/\. (Try|Keep) /);
      expect(spanish.title).toMatch(/\. (Prueba|Guarda) /);
      expect((await demo.enter(player, withWrongValidation(ticket))).body.key).toBe("ticket.invalid");
    }
    const lastDay = await fed({ expiresOn: today, set: { name: "one day", startsOn: today, endsOn: today } });
    expect((await demo.enter(player, lastDay)).status).toBe(201);
  });

  test("ten invalid tries lock entry for an hour, with a warning from the seventh; malformed ones do not count", async () => {
    const [player, ticket] = [await demo.player(), await demo.ticket()];
    const answers = [];
    for (let count = 0; count < 10; count++) {
      expect((await demo.enter(player, { ...unknown, code: "12" })).body).toMatchObject({
        key: "ticket.malformed",
        field: "code",
      });
      answers.push((await demo.enter(player, unknown)).body);
    }
    expect(answers.map((answer) => answer.triesLeft)).toEqual([...Array(6).fill(undefined), 3, 2, 1, 0]);

    const locked = await demo.enter(player, ticket);
    expect(locked.body).toMatchObject({ key: "ticket.lockedOut", lockedUntil: answers[9].lockedUntil });
    expect(locked.body.title).toMatch(/at \d+:\d\d [AP]M MST/);
    expect((await demo.api("GET /me/ticket-allowance", player)).body.lockedUntil).toBe(answers[9].lockedUntil);
    await demo.moveClockBy(59 * MINUTE_MS);
    expect((await demo.enter(player, ticket)).body.key).toBe("ticket.lockedOut");
    await demo.moveClockBy(MINUTE_MS);
    expect((await demo.enter(player, ticket)).status).toBe(201);
  });

  test("after ten wrong validation numbers from anyone, a ticket refuses even the right one for a day", async () => {
    const [[owner, ...guessers], ticket] = [await demo.players(11), await demo.ticket()];
    for (const [place, guesser] of guessers.entries())
      await demo.enter(guesser, withWrongValidation(ticket, place + 1));

    await demo.moveClockBy(23 * HOUR_MS);
    expect((await demo.enter(owner, ticket)).body.key).toBe("ticket.invalid");
    await demo.moveClockBy(HOUR_MS);
    expect((await demo.enter(owner, ticket)).status).toBe(201);
  });

  test("the daily and monthly limits turn over at the club's midnight", async () => {
    await demo.withSettings({ "tickets.perDay": 2, "tickets.perMonth": 3 });
    const [player, tickets] = [await demo.player(), await demo.tickets(4)];
    const lastDay = endOfMonth(demo.club.today(), 1);
    const enterNext = async () => {
      const answer = await demo.enter(player, tickets[0]);
      if (answer.status === 201) tickets.shift();
      return answer.body.key ?? answer.body.allowance;
    };

    await moveTo(addDays(lastDay, -1), "16:58");
    expect([await enterNext(), await enterNext()]).toEqual([
      { leftToday: 1, leftThisMonth: 2 },
      { leftToday: 0, leftThisMonth: 1 },
    ]);
    await moveTo(addDays(lastDay, -1), "23:59");
    expect(await enterNext()).toBe("ticket.dailyLimit");
    await moveTo(lastDay, "00:00");
    expect([await enterNext(), await enterNext()]).toEqual([{ leftToday: 0, leftThisMonth: 0 }, "ticket.monthlyLimit"]);
    await moveTo(addDays(lastDay, 1), "00:00");
    expect(await enterNext()).toEqual({ leftToday: 1, leftThisMonth: 2 });
  });

  test("a game's hold makes the points pending until it ends", async () => {
    const player = await demo.player();
    const { body } = await demo.enter(player, await fed({ game: 1411, priceCents: 3000 }));
    expect(body).toMatchObject({
      points: 300,
      pendingUntil: expect.any(String),
      balances: { points: 0, pendingPoints: 300 },
    });

    await demo.moveClockBy(23 * HOUR_MS);
    expect(await demo.balances(player)).toMatchObject({ points: 0, pendingPoints: 300 });
    await demo.moveClockBy(HOUR_MS);
    await demo.moveClockBy(DAY_MS);
    expect(await demo.balances(player)).toMatchObject({ points: 300, pendingPoints: 0 });
  });

  test("a repeated key gives the first answer, to that caller and for that body alone", async () => {
    const [[player, other], [ticket, another]] = [await demo.players(2), await demo.tickets(2)];
    const answers = await Promise.all([1, 2, 3].map(() => demo.enter(player, ticket, { key: "k" })));

    expect(tally(answers)).toEqual({ 201: 3 });
    expect(new Set(answers.map((answer) => JSON.stringify(answer.body))).size).toBe(1);
    expect((await demo.enter(player, another, { key: "k" })).body.key).toBe("idempotency.mismatch");
    expect((await demo.enter(other, ticket, { key: "k" })).body.key).toBe("ticket.duplicateOther");
    expect((await demo.enter(other, another, { key: "k" })).status).toBe(201);
    expect((await demo.balances(player)).points).toBe(50);

    await demo.moveClockBy(DAY_MS);
    expect((await demo.enter(player, ticket, { key: "k" })).body.key).toBe("ticket.duplicateSelf");
  });

  test("a wrong guess that is retried counts once", async () => {
    const player = await demo.player();
    for (let count = 0; count < 12; count++)
      expect((await demo.enter(player, unknown, { key: "same" })).body.key).toBe("ticket.invalid");
    expect((await demo.enter(player, await demo.ticket())).status).toBe(201);
  });

  test("quick cards follow their flag, and a player's own override wins", async () => {
    await demo.withSettings({ "flags.QUICKCARD_V1": false });
    const [player, ticket] = [await demo.player(), await demo.ticket({ kind: "quickCard" })];
    expect((await demo.enter(player, ticket)).body.key).toBe("feature.off");
    await demo.rows(`update players set flag_overrides = '{"QUICKCARD_V1": true}' where id = $1`, [player.id]);
    expect((await demo.enter(player, { ...ticket, code: `639299${ticket.code}` })).status).toBe(201);
  });

  test("an excluded player cannot enter", async () => {
    const player = await demo.player();
    await demo.rows("update players set excluded_until = '2999-01-01' where id = $1", [player.id]);
    expect((await demo.enter(player, await demo.ticket())).body.key).toBe("player.excluded");
  });

  test("a game's own lengths admit its tickets", async () => {
    await demo.importText("games", "game,name,ticket length,validation length\n93,Short,9,10\n");
    await demo.importText("tickets", "game,ticket,validation,price\n93,093000001,0123456789,1\n");
    const answer = await demo.enter(await demo.player(), {
      kind: "scratch",
      code: "093-000001",
      validationCode: "0123456789",
    });
    expect(answer.body.points).toBe(10);
  });
});
