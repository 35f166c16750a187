import { describe, expect, test } from "vitest";
import { addDays, clubInstant, DAY_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("history on %s", (engine) => {
  const demo = demoForSuite(engine);
  const history = async (player, list) => (await demo.api(`GET /me/history/${list}`, player)).body;
  const moveTo = (day, time) =>
    demo.sandbox("/clock", { now: clubInstant(day, time, "America/Phoenix").toISOString() });

  test("a range is of club days and includes its last, and a player sees only their own", async () => {
    const [[player, other], tickets] = [await demo.players(2), await demo.tickets(3)];
    const day = addDays(demo.club.today(), 1);
    for (const [place, when] of [
      [day, "00:00"],
      [day, "23:59"],
      [addDays(day, 1), "00:00"],
    ].entries()) {
      await moveTo(...when);
      await demo.enter(player, tickets[place]);
    }
    const endings = async (query) =>
      (await demo.api(`GET /me/ticket-entries?${query}`, player)).body.items.map((item) => item.codeEnding);
    const [first, second, third] = tickets.map(({ code }) => code.slice(-4));

    expect(await endings(`from=${day}&to=${day}`)).toEqual([second, first]);
    expect(await endings(`from=${addDays(day, 1)}`)).toEqual([third]);
    for (const [page, count] of [2, 1, 0].entries()) {
      const { items, total } = await history(player, `tickets?size=2&page=${page}`);
      expect([items.length, total]).toEqual([count, 3]);
    }
    expect(await history(other, "tickets")).toEqual({ items: [], total: 0 });
  });

  test("pending and cancelled tickets say so, and the statement adds up to the balance", async () => {
    const player = await demo.player({ points: 40 });
    const [held, cancelled] = [{ kind: "scratch", code: "1411000000077", validationCode: "001" }, await demo.ticket()];
    await demo.importText("tickets", `game,ticket,validation,price\n1411,${held.code},001,30\n`);
    for (const ticket of [held, cancelled]) await demo.enter(player, ticket);
    await demo.api("POST /ticket-cancellations", { token: demo.feedKey, body: { tickets: [cancelled] } });
    const standing = async () =>
      (await history(player, "tickets")).items.map(({ status, amount }) => [status?.label, amount]);

    expect(await standing()).toEqual([
      ["Canceled", 0],
      ["Pending", 300],
    ]);
    await demo.moveClockBy(DAY_MS);
    expect(await standing()).toEqual([
      ["Canceled", 0],
      [undefined, 300],
    ]);
    const { items } = await history(player, "points");
    expect(items.reduce((sum, { amount }) => sum + amount, 0)).toBe((await demo.balances(player)).points);
    expect((await history(player, "draws")).items).toContainEqual(
      expect.objectContaining({ amount: 30, unit: "entries" }),
    );
  });

  test("the CSV file has the page's rows, and no cell runs as a formula", async () => {
    const [player, ticket] = [await demo.player(), { kind: "scratch", code: "0095000000001", validationCode: "001" }];
    await demo.importText("games", "game,name\n95,=1+1\n");
    await demo.importText("tickets", `game,ticket,validation,price\n95,${ticket.code},001,2\n`);
    await demo.enter(player, ticket);
    const [header, row] = (await history(player, "tickets/csv?lang=es")).split("\r\n");
    expect(header).toBe("Fecha,Hora,Descripción,Detalles,Estado,Cantidad,Unidad");
    expect(row).toMatch(
      new RegExp(`^${demo.club.today()},[\\d:]{8},'=1\\+1,Boleto de \\$2 terminado en 0001,,20,puntos$`),
    );
  });

  test("e-instants follow their flag", async () => {
    const player = await demo.player();
    expect((await history(player, "eInstants")).total).toBe(0);
    await demo.withSettings({ "flags.EINSTANT_V1": false });
    expect((await history(player, "eInstants")).key).toBe("feature.off");
    expect((await demo.send("GET", "/history?tab=eInstants", player)).body).not.toContain("E-instants");
  });
});
