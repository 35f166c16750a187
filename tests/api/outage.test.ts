import { describe, expect, onTestFinished, test, vi } from "vitest";
import { changeSettings } from "#server/features/club/index.ts";
import { catalogue } from "#server/features/games/index.ts";
import { HOUR_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("an outage on %s", (engine) => {
  const demo = demoForSuite(engine);
  const fromNow = (ms) => new Date(demo.club.now().getTime() + ms).toISOString();
  const home = () => demo.send("GET", "/");

  test("replaces pages and refuses players, and spends no ticket", async () => {
    const [player, ticket] = [await demo.player(), await demo.ticket()];
    await home();
    await demo.withSettings({ outage: { isOn: true, body: { en: "We are **on it**." } } });

    for (const path of ["/", "/login", "/ticket-entry", "/nowhere"]) {
      const { status, headers, body } = await demo.send("GET", path, { token: player.token });
      expect([status, headers.get("retry-after")]).toEqual([503, "300"]);
      expect(body).toContain("We are <strong>on it</strong>.");
    }
    for (const answer of [await demo.enter(player, ticket), await demo.api("POST /session", { body: player })]) {
      expect([answer.status, answer.body.key, answer.headers.get("retry-after")]).toEqual([503, "club.outage", "300"]);
    }
    await changeSettings(demo.club, { "outage.isOn": false });
    expect((await demo.enter(player, ticket)).status).toBe(201);
  });

  test("leaves health checks, results, feeds, signing out and the sandbox running", async () => {
    await demo.withSettings({ "outage.isOn": true });
    const { id, feedKey } = await demo.sandbox("/games", { type: "quickDraw", numbers: 2, max: 80 });
    const result = { drawNumber: 1, drawnAt: fromNow(-MINUTE_MS), numbers: [4, 9] };
    expect((await demo.api(`POST /games/${id}/results`, { token: feedKey, body: result })).status).toBe(201);
    expect((await demo.api(`GET /games/${id}/results`)).body.total).toBe(1);
    expect((await demo.api("DELETE /session", await demo.player())).status).toBe(204);
    for (const path of ["/healthz", "/readyz", "/robots.txt", "/tv/700", "/games-quick-draw-widget/700"])
      expect((await demo.send("GET", path)).status).toBe(200);
  });

  test("is explained without the database", async () => {
    const { token } = await demo.player();
    await demo.withSettings({ "outage.isOn": true });
    const away = vi.spyOn(catalogue, "get").mockRejectedValue(new Error("The database is away"));
    onTestFinished(() => away.mockRestore());
    expect((await demo.send("GET", "/?lang=es", { token })).body).toContain("Volvemos enseguida");
    expect((await demo.api("GET /club")).body.outage.isActive).toBe(true);
  });

  test("that is planned is announced, begins and ends by the clock", async () => {
    const outage = { isOn: true, type: "planned", startsAt: fromNow(HOUR_MS), endsAt: fromNow(HOUR_MS + MINUTE_MS) };
    await demo.withSettings({ outage });
    const hasBanner = async (path) => (await demo.send("GET", path)).body.includes("Planned maintenance.");
    expect(await Promise.all(["/", "/login", "/media/faq"].map(hasBanner))).toEqual([true, true, false]);

    await demo.moveClockBy(HOUR_MS);
    const closed = await home();
    expect([closed.status, closed.body.includes("We expect to be back by")]).toEqual([503, true]);
    expect(Number(closed.headers.get("retry-after"))).toBeLessThanOrEqual(60);

    await demo.moveClockBy(MINUTE_MS);
    expect([(await home()).status, await hasBanner("/")]).toEqual([200, false]);
  });

  test("cannot end before it starts", async () => {
    const outage = { isOn: true, startsAt: fromNow(HOUR_MS), endsAt: fromNow(0) };
    await expect(changeSettings(demo.club, { outage })).rejects.toThrow("outage.endsAt: Must be after");
  });
});
