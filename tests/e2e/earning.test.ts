import sharp from "sharp";
import { expect, test } from "vitest";
import { makeTickets } from "#demo/sandbox/make-tickets.ts";
import { completionsOf } from "../support/activities.ts";
import {
  browserForSuite,
  expectAccessible,
  fillSignIn,
  fillTicket,
  pressInGame,
  signInByCookie,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const pick = async (page, ...labels) => {
  for (const label of labels) await page.getByLabel(label, { exact: true }).check();
};

async function openActivity(page, title) {
  await page.goto(`${demo.origin}/earn`);
  await page.getByRole("link", { name: title }).click();
  await page.getByRole("heading", { name: title, level: 1 }).waitFor();
  await page.locator("astro-island[ssr]").waitFor({ state: "detached" });
}

async function expectEarned(page, points) {
  await textOf(page.getByRole("dialog")).toContain(`You earned ${points} points!`);
  await press(page, "Done");
}

const photoFile = async () => ({
  name: "Dusk.PNG",
  mimeType: "image/png",
  buffer: await sharp("demo/art/promotions/road-trip.svg").png().toBuffer(),
});

test("a guest signs in and earns by every kind of activity, with nothing asked of another site", {
  timeout: 90_000,
}, async () => {
  const [page, player] = [await visit(), await demo.player()];
  await demo.rows("update players set phone = null where id = $1", [player.id]);
  const origins = new Set();
  page.on("request", (request) => request.url().startsWith("http") && origins.add(new URL(request.url()).origin));
  const main = page.getByRole("main");

  await openActivity(page, "Pick our next Scratcher");
  await pick(page, "Lost gold mines");
  await press(page, "Vote");
  await fillSignIn(page, player);
  await expect.poll(() => page.getByLabel("Lost gold mines").isChecked()).toBe(true);
  await press(page, "Vote");
  await expectEarned(page, 15);
  await textOf(main).toMatch(/Lost gold mines Your vote 21% 1,134 votes/);
  await expectAccessible(page);

  await openActivity(page, "How well do you know the desert?");
  await pick(page, "Sonoran", "Red");
  await press(page, "Submit");
  await textOf(page.getByRole("alert")).toContain("Please answer this question.");
  await pick(page, "Gila woodpecker");
  await press(page, "Submit");
  await textOf(main).toContain("You got 2 of 3 right.");
  await press(page, "Try again");
  await pick(page, "White");
  await press(page, "Submit");
  await expectEarned(page, 50);

  await openActivity(page, "Tell us how you play");
  await pick(page, "Gas station", "Scratchers", "Draw games");
  await page.getByRole("textbox").fill("<b>More</b> bingo");
  await press(page, "Submit");
  await expectEarned(page, 40);
  await textOf(main).toMatch(/Scratchers, Draw games.*<b>More<\/b> bingo/);

  await openActivity(page, "What are you into?");
  await pick(page, "Live music");
  await press(page, "Next");
  await pick(page, "Club gear");
  await press(page, "Submit");
  await expectEarned(page, 30);
  await press(page, "Update my answers");
  await pick(page, "Good food");
  await press(page, "Next");
  await press(page, "Submit");
  await textOf(main).toMatch(/Your interests have been updated\..*Live music, Good food/);

  await page.goto(`${demo.origin}/code-redemption`);
  await page.getByRole("textbox").fill("monsoon magik");
  await press(page, "Redeem code");
  await textOf(page.getByRole("alert")).toContain("We don't recognize that code.");
  await page.getByRole("textbox").fill("monsoon magic");
  await press(page, "Redeem code");
  await expectEarned(page, 100);

  await openActivity(page, "Show us your sunset");
  await page.locator("[type=file]").setInputFiles(await photoFile());
  await page.getByAltText("The photo you chose").waitFor();
  await page.getByLabel("Title").fill("On the road");
  await press(page, "Upload photo");
  await textOf(page.getByRole("alert")).toContain("Accept the terms to continue.");
  await page.getByLabel("I accept the").check();
  await press(page, "Upload photo");
  await expectEarned(page, 35);
  await page.getByRole("figure", { name: "On the road" }).scrollIntoViewIfNeeded();
  await expect.poll(() => page.locator("figure img").evaluate((image) => image.naturalWidth)).toBe(800);

  await openActivity(page, "Know before you play");
  const opened = page.context().waitForEvent("page");
  await press(page, "Open the page");
  const tab = await opened;
  await tab.waitForURL("**/media/faq");
  await tab.close();
  await expectEarned(page, 5);
  await page.waitForURL("**/earn");

  await openActivity(page, "The club in nine seconds");
  await page.locator("video").evaluate((video) => Object.assign(video, { muted: true, playbackRate: 16 }).play());
  await expectEarned(page, 10);
  await page.waitForURL("**/earn");

  await openActivity(page, "Get the good news first");
  await press(page, "Sign me up");
  await expectEarned(page, 75);
  await page.waitForURL("**/earn");

  await openActivity(page, "Complete your profile");
  await page.getByRole("link", { name: "Complete my profile" }).click();
  await page.getByLabel("Mobile phone").fill("602 555 0142");
  await press(page, "Save");
  await expectEarned(page, 100);

  await openActivity(page, "Daily Desert Scratch");
  await press(page, "Play now");
  await press(page, "Close game");
  await page.reload();
  await press(page, "Finish your game");
  await pressInGame(page, "Reveal all");
  await pressInGame(page, "Done");
  await textOf(main).toContain("Maximum limit reached!");

  await page.goto(`${demo.origin}/ticket-entry`);
  for (const [game, news] of [
    [1407, "Desert Critters: 1 of 3 collected"],
    [1409, "Desert Critters: 2 of 3 collected"],
    [1403, "You completed Desert Critters, for 500 more points!"],
  ]) {
    await fillTicket(page, (await makeTickets(demo.club, { kind: "scratch", game, count: 1, priceCents: 100 }))[0]);
    await press(page, "Enter ticket");
    await textOf(page.getByRole("dialog")).toContain(news);
    await press(page, "Done");
  }
  await openActivity(page, "Desert Critters");
  await press(page, "Detailed progress");
  await textOf(page.getByRole("dialog")).toMatch(/Coyote Moon 1 of 1 ticket.*Jackrabbit Jackpot 0 of 2 tickets/);
  await expectAccessible(page);

  const { items } = await completionsOf(demo, player);
  expect(items.map(({ points }) => points).reverse()).toEqual([15, 50, 40, 30, 100, 35, 5, 10, 75, 100, 0, 500]);
  await page.goto(`${demo.origin}/history`);
  await textOf(page.getByRole("main")).toMatch(/Desert Critters.*\+500 points.*1–10 of 12/);
  await page.getByRole("link", { name: "Desert Critters" }).click();
  await page.waitForURL(/collect-them-all\/\d+$/);
  expect([...origins]).toEqual([demo.origin]);
});

test("a wrong file is named before it is sent, and an upload can be cancelled", async () => {
  const [page, player] = [await visit(), await demo.player()];
  await signInByCookie(page, demo, player);
  await openActivity(page, "Show us your sunset");
  const file = page.locator("[type=file]");
  await file.setInputFiles({ name: "notes.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF") });
  await textOf(page.getByRole("alert")).toContain("That file is not a JPG, PNG, GIF or SVG.");

  const network = await page.context().newCDPSession(page);
  await network.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 20_000,
  });
  await file.setInputFiles(await photoFile());
  await page.getByLabel("I accept the").check();
  await press(page, "Upload photo");
  await page.getByText(/Uploading: [1-9]\d?%/).waitFor();
  await press(page, "Cancel");
  await page.getByText("Upload cancelled").waitFor();
  expect((await completionsOf(demo, player)).total).toBe(0);
});

test("saving email preferences earns the sign-up, with confetti for three seconds unless motion is reduced", async () => {
  for (const [reducedMotion, isLoaded] of [
    ["reduce", false],
    ["no-preference", true],
  ]) {
    const page = await visit({ reducedMotion });
    const scripts = [];
    page.on("request", (request) => scripts.push(request.url()));
    await signInByCookie(page, demo, await demo.player());
    await page.clock.install();
    await page.goto(`${demo.origin}/settings/email-sign-up`);
    await page.getByLabel("All emails").check();
    const confetti = () => scripts.some((url) => url.includes("confetti.module"));
    expect(confetti()).toBe(false);
    await press(page, "Save");
    await textOf(page.getByRole("dialog")).toContain("You earned 75 points!");
    await expect.poll(() => page.locator("canvas").count()).toBe(Number(isLoaded));
    await page.clock.fastForward(3000);
    expect([await page.locator("canvas").count(), confetti()]).toEqual([0, isLoaded]);
  }
});

test("an unavailable activity leads to /earn with a warning", async () => {
  const page = await visit();
  await page.goto(`${demo.origin}/quiz/999999`);
  await page.getByText("This activity is not available.").waitFor();
  expect(page.url()).toBe(`${demo.origin}/earn`);
});
