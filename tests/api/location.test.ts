import { describe, expect, test } from "vitest";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { box, checkIn, LAS_VEGAS, PHOENIX } from "../support/location.ts";

describe.each(ENGINES)("on %s", (engine) => {
  const demo = demoForSuite(engine);
  const outcome = ({ status, body }) => body.key ?? status;
  const clearance = async ({ token }, query = "") => outcome(await demo.api(`GET /clearance${query}`, { token }));

  test("identity is asked for first, then a pass, which lasts 15 minutes", async () => {
    const [stranger, player] = [await demo.player(), await demo.player({ verified: true })];
    await checkIn(demo, stranger);
    expect(await clearance(stranger)).toBe("identity.required");
    expect(await clearance(player)).toBe("location.required");
    expect(outcome(await checkIn(demo, player))).toBe(201);
    await demo.moveClockBy(14.5 * MINUTE_MS);
    expect(await clearance(player)).toBe(204);
    await demo.moveClockBy(0.5 * MINUTE_MS);
    expect(await clearance(player)).toBe("location.required");
  });

  test("a pass belongs to one sign-in, and ends when the player is seen outside", async () => {
    const player = await demo.player({ verified: true });
    await checkIn(demo, player);
    const signedIn = await demo.api("POST /session", { body: player });
    const cookie = signedIn.headers.getSetCookie().join(";");
    expect(outcome(await demo.api("GET /clearance", { headers: { cookie } }))).toBe("location.required");
    expect(await clearance(player)).toBe(204);
    expect(outcome(await checkIn(demo, player, LAS_VEGAS))).toBe("location.outside");
    expect(await clearance(player)).toBe("location.required");
  });

  test.each([
    { when: "the doubt reaches past the border", fix: { ...PHOENIX, accuracy: 300_000 }, is: "location.unavailable" },
    { when: "the doubt is wide but all inside", fix: { ...PHOENIX, accuracy: 50_000 }, is: 201 },
    { when: "the accuracy is negative", fix: { ...PHOENIX, accuracy: -1 }, is: "request.invalid" },
    { when: "the accuracy is missing", fix: { ...PHOENIX, accuracy: undefined }, is: "request.invalid" },
  ])("a check answers $is when $when", async ({ fix, is }) => {
    expect(outcome(await checkIn(demo, await demo.player(), fix))).toBe(is);
  });

  test("the outline follows the region setting, and an unknown name admits nobody", async () => {
    const player = await demo.player();
    await demo.withSettings({ region: "Nevada" });
    expect(outcome(await checkIn(demo, player, LAS_VEGAS))).toBe(201);
    await demo.withSettings({ region: "Atlantis" });
    expect(outcome(await checkIn(demo, player, LAS_VEGAS))).toBe("location.unavailable");
  });

  test("without sweepstakes a reward needs neither, and a prize still needs identity", async () => {
    const player = await demo.player();
    await demo.withSettings({ "flags.SWEEPSTAKES_V1": false });
    expect(await clearance(player)).toBe(204);
    expect(await clearance(player, "?need=identity")).toBe("identity.required");
  });

  test("an imported boundary takes the outline's place at once, and a bad file or a dry run changes nothing", async () => {
    const player = await demo.player();
    const file = (ring) => `\ufeff${JSON.stringify({ type: "Polygon", coordinates: [ring] })}\r\n`;
    const vegas = file(box(-116, 36, -115, 37));
    const [row] = await demo.importText("region", vegas, { dryRun: true });
    expect(JSON.parse(row)).toEqual({ positions: 5, holes: 0, west: -116, south: 36, east: -115, north: 37 });
    expect(outcome(await checkIn(demo, player))).toBe(201);

    expect((await demo.importText("region", vegas))[0]).toContain("1 added");
    expect((await demo.importText("region", vegas))[0]).toContain("1 unchanged");
    await expect(demo.importText("region", vegas.slice(0, 40))).rejects.toThrow(/not JSON.*\nNothing was imported/s);
    expect(outcome(await checkIn(demo, player))).toBe("location.outside");
    expect(outcome(await checkIn(demo, player, LAS_VEGAS))).toBe(201);

    expect((await demo.importText("region", file(box(-113, 33, -112, 34))))[0]).toContain("1 updated");
    expect(outcome(await checkIn(demo, player))).toBe(201);
  });
});
