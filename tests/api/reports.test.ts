import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { expire } from "#server/features/expiry/expire.ts";
import { createPlayers } from "#server/features/players/index.ts";
import { refundOrder } from "#server/features/store/index.ts";
import { addDays, clubInstant, DAY_MS } from "#shared/rules/club-time.ts";
import { marginOfChance } from "#shared/rules/reports.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { adjust, auditOf, deskOf, timelineOf } from "../support/desk.ts";
import { convert, wager } from "../support/lounge.ts";
import { expectExactReports } from "../support/reports.ts";
import { clearedPlayers, offer, redeem } from "../support/rewards.ts";
import { partnerTokenFor } from "../support/staff.ts";
import { deliver, purchase, signedNotice } from "../support/store.ts";
import { buyEntries, claimFree, sweepstakesFor } from "../support/sweepstakes.ts";

test("the margin of chance on a hundred tosses of a fair coin is a fifth", () => {
  const coin = [0, 2].map((amount) => ({ amount, weight: 1 }));
  expect(marginOfChance(coin, 100 * 10, 100 * 10 ** 2)).toBeCloseTo(0.2);
});

describe.each(ENGINES)("reports on %s", (engine) => {
  const demo = demoForSuite(engine);
  const read = async (path) => (await deskOf(demo, "marketing"))(`GET /staff/${path}`);
  const rowsOf = async (path) => parse(await read(path), { bom: true });
  const cancel = (...tickets) => demo.api("POST /ticket-cancellations", { token: demo.feedKey, body: { tickets } });
  const setClock = (day, time) =>
    demo.sandbox("/clock", { now: clubInstant(day, time, "America/Phoenix").toISOString() });
  const done = async (call) => {
    const { status, body } = await call;
    expect(status, JSON.stringify(body)).toBeLessThan(300);
    return body;
  };

  test("every figure equals a recount after mixed activity around midnight, in any time zone", async () => {
    const eve = addDays(demo.club.today(), 1);
    await setClock(eve, "23:55");
    const [ana, ben, cal] = await clearedPlayers(demo, 3, { tokens: 500 });
    const desk = await deskOf(demo);
    const [early, spent, shared, late] = await demo.tickets(4, { priceCents: 2000 });
    const held = { kind: "scratch", code: "1411777777001", validationCode: "123" };
    const feed = [{ ...held, game: 1411, priceCents: 3000 }];
    await done(demo.api("POST /tickets", { token: demo.feedKey, body: { tickets: feed } }));

    await done(demo.enter(ana, early));
    await done(demo.enter(ben, spent));
    await done(demo.enter(ben, await demo.ticket({ priceCents: 100 })));
    await done(convert(demo, ben, 200));
    await done(demo.enter(cal, held));
    const onPartner = { headers: { origin: demo.partnerOrigin } };
    await done(demo.enter({ token: await partnerTokenFor(demo, cal) }, shared, onPartner));
    const mug = await done(redeem(demo, ana, await offer(demo, { benefit: { type: "STANDARD" } })));
    const [kept, refunded] = [await purchase(demo, ana, 5), await purchase(demo, ana, 20)];
    const sweepstakes = await sweepstakesFor(demo);
    await done(buyEntries(demo, ana, sweepstakes, 3));
    for (const amount of [10, 60, 30]) await done(wager(demo, ben, amount));

    await setClock(addDays(eve, 1), "00:00");
    await done(demo.enter(ana, late));
    await done(cancel(spent));
    await desk(`POST /staff/players/${ana.id}/shipments/${mug.id}/refund`);
    await adjust(desk, ana, 40);
    await adjust(desk, ana, -15);
    await refundOrder(demo.club, refunded.id);
    await deliver(demo, signedNotice(demo, kept));
    await done(buyEntries(demo, ana, sweepstakes, 2));
    await done(claimFree(demo, ben, sweepstakes));
    await done(wager(demo, ben, 20, { game: "PACMAN" }));
    await done(demo.api("POST /me/erasure", { token: cal.token, body: { currentPassword: cal.password } }));
    await demo.club.transaction((trx) => expire(demo.club, trx, [ana.id], "2999-12-31"));
    await demo.moveClockBy(0);

    const daysOf = async (report) => (await read(`reports/${report}?from=${eve}`)).days;
    expect(await daysOf("members")).toMatchObject([
      { joined: 3, erased: 0 },
      { joined: 0, erased: 1 },
    ]);
    expect(await daysOf("games")).toMatchObject([
      { tickets: 5, valueCents: 9100, canceled: 0 },
      { tickets: 1, canceled: 1 },
    ]);
    expect(await daysOf("points")).toMatchObject([{ spent: 300, owed: 0 }, { spent: -100 }]);
    expect(await daysOf("sales")).toMatchObject([
      { orders: 2, tokens: 30_000, soldCents: 2500, receivedCents: 2500, differenceCents: 0 },
      { orders: 0, reversedCents: 2000, receivedCents: 500, returnedCents: 2000, differenceCents: 500 },
    ]);
    const subjectsOf = async (report) => (await read(`reports/${report}?from=${eve}`)).subjects;
    expect(await subjectsOf("partners")).toMatchObject([
      { subject: "club", tickets: 5 },
      { name: { en: "Mesa Market" }, tickets: 1 },
    ]);
    expect(await subjectsOf("promotions")).toContainEqual(
      expect.objectContaining({ name: { en: "Test sweepstakes" }, entries: 6, newPlayers: 2, reached: 2 }),
    );
    const { subject } = (await subjectsOf("promotions")).find(({ name }) => name.en === "Test sweepstakes");
    expect((await read(`reports/promotions?from=${eve}&subject=${subject}`)).days).toMatchObject([
      { entries: 3, newPlayers: 1, reached: 1 },
      { entries: 3, newPlayers: 1, reached: 2 },
    ]);
    const [dig] = await subjectsOf("arcade");
    expect(dig).toMatchObject({ plays: 3, wagered: 100, returnPercent: dig.won, statedPercent: 90 });
    await expectExactReports(demo, "last=45");

    await demo.moveClockBy(2 * DAY_MS);
    for (const timeZone of ["Asia/Kathmandu", "-09:30", "America/Phoenix"]) {
      await demo.withSettings({ timeZone });
      await expectExactReports(demo, "last=10");
    }
  });

  test("a player whose only entry is withdrawn stays reached", async () => {
    const [player, ticket] = [await demo.player(), await demo.ticket()];
    const before = (await read("reports/promotions")).totals;
    const { entries } = await done(demo.enter(player, ticket));
    await cancel(ticket);
    expect(entries).not.toEqual([]);
    const reached = before.reached + 1;
    expect((await read("reports/promotions")).totals).toMatchObject({ entries: before.entries, reached });
  });

  test("files hold the report's figures, in the reader's language, and a formula stays text", async () => {
    await demo.rows("update games set name = $1 where id = 1401", [{ en: '=HYPERLINK("x")', es: "@uno,\n<b>" }]);
    const { days, subjects } = await read("reports/games?subject=1401");
    const { tickets, valueCents, canceled } = subjects.find(({ subject }) => subject === "1401");
    expect(await rowsOf("reports/games/csv?subject=1401")).toEqual([
      ["Day", "Tickets", "Face value ($)", "Canceled"],
      ...days.map((day) => [day.day, day.tickets, day.valueCents / 100, day.canceled].map(String)),
    ]);
    expect(await rowsOf("reports/games/csv?rows=subjects")).toContainEqual(
      ["1401", `'=HYPERLINK("x")`, tickets, valueCents / 100, canceled].map(String),
    );
    const both = await rowsOf("reports/games/csv?rows=both&lang=es");
    expect(both[0].slice(0, 4)).toEqual(["Día", "Clave", "Juego", "Boletos"]);
    expect(both.filter((row) => row[1] === "1401").map((row) => row.slice(0, 4))).toEqual(
      days.map((day) => [day.day, "1401", "'@uno,\n<b>", String(day.tickets)]),
    );
    expect((await rowsOf("reports/points/csv")).map((row) => row[2])).toContain("-100");
  });

  test.each([
    ["from=2020-03-02&to=2020-03-01", "Must not be before the start"],
    ["from=2020-01-01&to=2022-01-01", "at most 731 days"],
    ["from=9999-12-31", "is in the future"],
  ])("the range %s is refused", async (query, detail) => {
    expect((await read(`reports/points?${query}`)).detail).toContain(detail);
  });

  test("a marketing list holds, once each, those who consented and are active and not excluded", async () => {
    const players = await demo.players(6);
    const [willing, withdrawn, excluded, rested, suspended, halfWilling] = players;
    const choose = ({ token }, topics) => done(demo.api("PUT /me/preferences", { token, body: { topics } }));
    for (const player of players) await choose(player, ["PROMOTIONS_EMAIL", "NEW_GAMES"]);
    await choose(withdrawn, []);
    await choose(halfWilling, ["NEW_GAMES"]);
    const change = ({ id }, column, value) => demo.rows(`update players set ${column} = $2 where id = $1`, [id, value]);
    await change(excluded, "excluded_until", new Date(demo.club.now().getTime() + DAY_MS));
    await change(rested, "excluded_until", demo.club.now());
    await change(suspended, "status", "suspended");
    await change(willing, "first_name", "=1+1");
    const crowd = Array.from({ length: 2001 }, (_, place) => ({
      ...{ email: `list-${place}@saguaro.example`, firstName: "A", lastName: "B", birthDate: "1980-01-01" },
      ...{ status: "active", mailTopics: ["PROMOTIONS_EMAIL", "NEW_GAMES"] },
    }));
    const crowdIds = await demo.club.transaction((trx) => createPlayers(demo.club, trx, crowd));

    const [, ...rows] = await rowsOf("marketing-lists/NEW_GAMES/csv");
    expect(rows.map(([id]) => Number(id)).filter((id) => id >= willing.id)).toEqual([
      willing.id,
      rested.id,
      ...crowdIds,
    ]);
    expect(rows).toContainEqual([String(willing.id), willing.email, "'=1+1", "Player", "en"]);
    for (const id of [willing.id, crowdIds.at(-1)])
      expect(await auditOf(demo, { id })).toEqual(["export marketingList"]);
    expect(await auditOf(demo, excluded)).toEqual([]);
    expect((await read("marketing-lists/NO_SUCH/csv")).key).toBe("request.notFound");
  });

  test("the sample members' past reads at the desk like anyone's", async () => {
    const [member] = await demo.rows(
      "select player_id as id from orders join redemptions using (player_id) order by 1",
    );
    expect((await timelineOf(await deskOf(demo), member, "size=100")).items.length).toBeGreaterThan(3);
  });
});
