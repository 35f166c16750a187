import { expect, test } from "vitest";
import { addBonusCampaign } from "#server/features/games/index.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { choice, complete, makeActivity, makeLink } from "../support/activities.ts";
import { browserForSuite, expectAccessible, fillTicket, signInByCookie, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { GOOD_PASSWORD, newEmail, registrationBody } from "../support/joining.ts";
import { clearedPlayers, offer } from "../support/rewards.ts";
import { purchase } from "../support/store.ts";

const demo = demoForSuite();
const visit = browserForSuite();

/** The words of a page, without its markup, styles and data. */
async function wordsOf(path, player, language = "en") {
  const headers = { "accept-language": language, ...(player && { cookie: `club-sign-in=${player.token}` }) };
  const { status, body } = await demo.send("GET", path, { headers });
  expect(status).toBe(200);
  return body.replace(/<(script|style)\b.*?<\/\1>|<[^>]+>/gs, " ").replace(/\s+/g, " ");
}

async function expectSwitchedOff(setting, paths, words, player) {
  for (const path of paths) expect(await wordsOf(path, player)).toContain(words);
  await demo.withSettings({ [setting]: false });
  for (const path of paths) expect(await wordsOf(path, player)).not.toContain(words);
}

test("a promotion's card and page give its draw date, unless the club says not to", async () => {
  const [{ drawingId }] = (await demo.api("GET /promotions")).body.items;
  await expectSwitchedOff("display.drawDate", ["/promotion", `/promotion/${drawingId}`], "Draw date");
});

test("an order's number can be left out of its page and of token history, which keeps the price", async () => {
  const [player] = await clearedPlayers(demo, 1);
  const { id } = await purchase(demo, player, 5);
  const paths = [`/lucky-lounge/store-payment-success?transactionId=${id}`, "/lucky-lounge/history"];
  await expectSwitchedOff("display.orderNumber", paths, id, player);
  expect((await demo.api("GET /me/history/tokens", player)).body.items[0].detail).toBe("$5");
});

test("a coupon's card can do without its Sold out banner, but its page still says so", async () => {
  const id = await offer(demo, { stock: 0 });
  const { total } = (await demo.api("GET /rewards?type=COUPON")).body;
  await expectSwitchedOff(
    "display.couponSoldOut",
    [`/rewards?type=COUPON&page=${Math.ceil(total / 6) - 1}`],
    "Sold out",
  );
  expect(await wordsOf(`/rewards/${id}`)).toContain("Sold out");
});

test("a collection's detailed progress can be left out", async () => {
  const [{ path }] = (await demo.api("GET /activities?type=collection")).body.items;
  await expectSwitchedOff("display.collectionDetails", [path], "Detailed progress");
});

test("an activity whose bonus is not shown still offers the whole amount", async () => {
  const { id } = await makeLink(demo);
  const [startsAt, endsAt] = [-DAY_MS, DAY_MS].map((ms) => new Date(demo.club.now().getTime() + ms));
  const campaign = { name: { en: "Spring" }, percent: 150, gameIds: [], activityIds: [id], startsAt, endsAt };
  await addBonusCampaign(demo.club, campaign);
  await expectSwitchedOff("display.bonusPoints", [`/view-url/${id}`], "bonus");
  expect(await wordsOf(`/view-url/${id}`)).toContain("Earn: 15 points");
});

test("the player's menu has their points only where the club asks, and keeps them current", async () => {
  const player = await demo.player({ points: 1500 });
  expect(await wordsOf("/feedback", player)).not.toContain("points View Profile");
  await demo.withSettings({ "display.pointsInMenu": true });
  expect(await wordsOf("/feedback", player)).toContain("1,500 points View Profile");

  const page = await visit();
  await signInByCookie(page, demo, player);
  await page.goto(`${demo.origin}/ticket-entry`);
  await fillTicket(page, await demo.ticket());
  await page.getByRole("main").getByRole("button", { name: "Enter ticket" }).click();
  await expect.poll(() => page.locator("#menu-points").textContent()).toBe("1,550 points");
});

test("contact details show in the footer, and again under the feedback form", async () => {
  await demo.withSettings({ "footer.contact": { en: "Call **555-0100**", es: "Llama al **555-0100**" } });
  expect(await wordsOf("/", null, "es")).toContain("Llama al 555-0100");
  expect((await wordsOf("/feedback")).match(/Call 555-0100/g)).toHaveLength(2);
});

test.each([
  { given: { gender: "NEUTRAL" }, status: 422, field: "phone" },
  { given: { phone: "6025550100" }, status: 422, field: "gender" },
  { given: { phone: "6025550100", gender: "NEUTRAL" }, status: 202 },
])("where details cannot be skipped, registering with $given answers $status", async ({ given, status, field }) => {
  await demo.withSettings({ "registration.canSkipDetails": false });
  const answer = await demo.api("POST /registrations", { body: await registrationBody(demo, given) });
  expect([answer.status, answer.body?.field]).toEqual([status, field]);
});

test("where details cannot be skipped, the form asks for a phone and a gender, but no address", async () => {
  await demo.withSettings({
    "registration.canSkipDetails": false,
    "footer.contact": { en: "[Write to us](/feedback)" },
  });
  const page = await visit();
  const field = (label) => page.getByLabel(label, { exact: true });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(`${demo.origin}/register`);
  const typed = { "First name": "Ada", "Last name": "Sample", "Date of birth": "1980-01-31", Email: newEmail() };
  for (const [label, text] of Object.entries({
    ...typed,
    Password: GOOD_PASSWORD,
    "Confirm password": GOOD_PASSWORD,
  })) {
    await field(label).fill(text);
  }
  await page.getByLabel("I accept").check();
  await press("Next");
  await press("Save & Register");
  await textOf(page.getByRole("main")).toMatch(/valid mobile phone.*valid gender/is);
  expect(await page.getByRole("button", { name: "Skip & Register" }).count()).toBe(0);
  await expectAccessible(page);

  await field("Mobile phone").fill("602 555 0100");
  await field("Gender").selectOption("NEUTRAL");
  await press("Save & Register");
  await page.getByRole("heading", { name: "Verify your account" }).waitFor();
});

test("an activity's card title stands for its title in the list, and not on its page", async () => {
  const { id } = await makeLink(demo, { details: { title: { en: "The long title" }, cardTitle: { en: "In brief" } } });
  const [list, page] = [await wordsOf("/earn"), await wordsOf(`/view-url/${id}`)];
  expect([list.includes("In brief"), list.includes("The long title")]).toEqual([true, false]);
  expect([page.includes("In brief"), page.includes("The long title")]).toEqual([false, true]);
});

test.each([true, false])("a survey with showsSummary %s shows the answers or keeps them back", async (showsSummary) => {
  const player = await demo.player();
  const survey = await makeActivity(demo, "survey", { questions: [choice("drink", "horchata", "tea")], showsSummary });
  expect((await complete(demo, player, survey, { answers: { drink: ["horchata"] } })).status).toBe(201);
  expect((await wordsOf(`/survey/${survey.id}`, player)).includes("horchata")).toBe(showsSummary);
});
