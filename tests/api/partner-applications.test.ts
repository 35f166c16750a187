import { beforeAll, describe, expect, test } from "vitest";
import { changeSettings } from "#server/features/club/index.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("partners' applications on %s", (engine) => {
  const demo = demoForSuite(engine);
  let admin;
  beforeAll(async () => {
    await changeSettings(demo.club, { "captcha.tries": 2 });
    admin = { token: (await demo.staff("admin")).token };
  });

  const apply = async (site, changes, headers) => {
    const body = {
      name: site,
      contactName: "Ana",
      email: `ana@${site}`,
      origins: [`https://${site}`],
      scopes: ["tickets"],
    };
    return demo.api("POST /partner-applications", {
      body: { ...body, captcha: await demo.captcha(), ...changes },
      headers,
    });
  };
  const listed = async (site) =>
    (await demo.api("GET /staff/partner-applications?size=100", admin)).body.items.find(({ name }) => name === site);
  const decide = (id, how, body) => demo.api(`POST /staff/partner-applications/${id}/${how}`, { ...admin, body });
  const scopesAt = async (site) =>
    (await demo.api("GET /club", { headers: { origin: `https://${site}` } })).body.partnerScopes;
  const mailTo = async (site) => (await (await fetch(`${demo.origin}/api/sandbox/mail?to=ana@${site}`)).json()).items;

  test("a site gets nothing until it is approved, and then the scopes that staff chose, once", async () => {
    const origins = ["https://ONE.example:443/", "https://one.example", "https://www.one.example"];
    expect(
      (await apply("one.example", { origins, scopes: ["tickets", "store"] }, { "accept-language": "es" })).status,
    ).toBe(204);
    expect(await scopesAt("one.example")).toBeNull();
    const { id, ...application } = await listed("one.example");
    expect(application).toMatchObject({ status: "waiting", origins: origins.slice(1), registered: [] });

    const answers = await Promise.all(
      [1, 2, 3].map(() => decide(id, "approval", { name: "One", scopes: ["tickets"] })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409, 409]);
    expect([await scopesAt("one.example"), await scopesAt("www.one.example")]).toEqual([["tickets"], ["tickets"]]);
    await expect
      .poll(() => mailTo("one.example"))
      .toMatchObject([{ text: expect.stringContaining("Ingreso de boletos") }]);
  });

  test("an application for a registered origin is marked, and cannot rename it or take its scopes", async () => {
    const body = { origin: "https://two.example", name: "Two", scopes: ["rewards"] };
    const { id: partnerId } = (await demo.api("POST /staff/partners", { ...admin, body })).body;
    expect((await demo.api("POST /staff/partners", { ...admin, body })).body.key).toBe("partner.originTaken");
    await apply("two.example");
    const { id, registered } = await listed("two.example");
    expect(registered).toEqual([body.origin]);
    await decide(id, "approval", { name: "Another", scopes: ["tickets"] });
    const [partner] = (await demo.api("GET /staff/partners?q=TWO", admin)).body.items;
    expect([partner.name, partner.scopes.sort()]).toEqual(["Two", ["rewards", "tickets"]]);

    await demo.api(`PUT /staff/partners/${partnerId}`, { ...admin, body: { name: "Two", scopes: ["balances"] } });
    expect(await scopesAt("two.example")).toEqual(["balances"]);
    await demo.api(`DELETE /staff/partners/${partnerId}`, admin);
    expect(await scopesAt("two.example")).toBeNull();
  });

  test("a declined applicant is mailed only what staff write", async () => {
    for (const [site, message] of [["silent.example"], ["told.example", "Please apply from your company's address."]]) {
      await apply(site);
      await decide((await listed(site)).id, "refusal", { message });
      expect([(await listed(site)).status, await scopesAt(site)]).toEqual(["declined", null]);
    }
    await expect
      .poll(() => mailTo("told.example"))
      .toMatchObject([{ text: expect.stringContaining("company's address") }]);
    expect(await mailTo("silent.example")).toEqual([]);
  });

  test.each([
    [{ origins: ["http://shop.example"] }, "request.invalid"],
    [{ origins: ["https://*.shop.example"] }, "request.invalid"],
    [{ origins: Array(21).fill("https://shop.example") }, "request.invalid"],
    [{ scopes: [] }, "request.invalid"],
    [{ captcha: "e30=" }, "captcha.invalid"],
  ])("%j is refused", async (changes, key) => {
    expect((await apply("bad.example", changes)).body.key).toBe(key);
  });

  test("one address applies three times a day, and applications are forgotten after a year", async () => {
    const answers = await Promise.all([1, 2, 3, 4].map(() => apply("keen.example")));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 204, 204, 429]);
    await demo.rows(
      "update partner_applications set due_at = due_at - interval '364 days' where name = 'keen.example'",
    );
    await demo.moveClockBy(DAY_MS + 1000);
    expect(await listed("keen.example")).toBeUndefined();
    expect(await listed("one.example")).toBeDefined();
  });
});
