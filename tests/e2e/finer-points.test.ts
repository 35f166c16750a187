import sharp from "sharp";
import { expect, test } from "vitest";
import { addPromotion } from "#server/features/drawings/index.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { makeActivity, makeLink, shownTo } from "../support/activities.ts";
import { browserForSuite, expectAccessible, pressInGame, signInByCookie, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { deskOf } from "../support/desk.ts";
import { promotionFor } from "../support/drawings.ts";
import { GOOD_PASSWORD, newEmail } from "../support/joining.ts";
import { revealPlay } from "../support/lounge.ts";
import { offer } from "../support/rewards.ts";
import { openConsole, signInAsStaff } from "../support/staff.ts";
import { sweepstakesFor } from "../support/sweepstakes.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const html = async (path) => (await demo.send("GET", path)).body;
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function openAs(player, path) {
  const page = await visit();
  await signInByCookie(page, demo, player);
  await page.clock.install();
  await page.goto(demo.origin + path);
  return page;
}

test.each([0, 3])(
  "winners announced %i days after the draw have a date of their own only if it is later",
  async (days) => {
    const schedule = { startsOn: demo.club.today(), repeats: "weekly", announceAfterDays: days };
    const id = await addPromotion(demo.club, promotionFor(demo.club, { schedule }));
    const [drawing] = (await demo.api(`GET /promotions/${id}/drawings?when=active`)).body.items;
    expect(Date.parse(drawing.winnerAnnouncement) - Date.parse(drawing.drawDate)).toBe(days * DAY_MS);
    for (const path of [
      `/promotion/${drawing.drawingId}`,
      `/lucky-lounge/reward/${await sweepstakesFor(demo, { schedule })}`,
    ]) {
      expect((await html(path)).includes("Winners announced")).toBe(days > 0);
    }
  },
);

test("a photo activity's own kinds and size are shown, and held to by content", async () => {
  const player = await demo.player();
  const { id } = await makeActivity(demo, "photo", { allowedExtensions: ["jpg", "gif"], maxFileSize: 1 });
  const image = sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } });
  const [png, jpeg] = [await image.png().toBuffer(), await image.jpeg().toBuffer()];
  const page = await openAs(player, `/upload-content/${id}`);
  await page.getByText("JPG or GIF, up to 1 MB").waitFor();
  async function upload(name, buffer, says) {
    await page.locator("[type=file]").setInputFiles({ name, mimeType: "image/jpeg", buffer });
    await button(page, "Upload photo").click();
    await page.getByText(says).first().waitFor();
  }
  await upload("dusk.png", png, "That file is not a JPG or GIF.");
  await upload("dusk.jpg", png, "It takes: JPG, GIF.");
  const headers = { authorization: `Bearer ${player.token}`, "content-type": "image/jpeg", "idempotency-key": "big" };
  const body = Buffer.concat([jpeg, Buffer.alloc(1024 * 1024)]);
  const large = await fetch(`${demo.origin}/api/v1/activities/${id}/photos`, { method: "POST", headers, body });
  expect((await large.json()).title).toContain("larger than 1 MB");
  await upload("dusk.jpeg", jpeg, "Your photos");
  for (const setup of [{ maxFileSize: 6 }, { allowedExtensions: [] }]) {
    await expect(makeActivity(demo, "photo", setup)).rejects.toMatchObject({ key: "request.invalid" });
  }
});

test("an unlisted reward is reached by its address, and only staff see its internal name", async () => {
  const id = await offer(demo, { listed: false, internalName: "Overstock", externalId: "SKU-77" });
  expect((await demo.api("GET /rewards?size=100")).body.items.map((each) => each.id)).not.toContain(id);
  const shown = JSON.stringify((await demo.api(`GET /rewards/${id}`)).body);
  expect([shown.includes("SKU-77"), shown.includes("Overstock")]).toEqual([true, false]);
  expect(await html(`/rewards/${id}`)).toContain("Test reward");
  const staff = await deskOf(demo, "admin");
  for (const q of ["overstock", "SKU-77"]) {
    expect((await staff(`GET /staff/rewards?q=${q}`)).items).toMatchObject([{ id, internalName: "Overstock" }]);
  }
});

test("an activity's video plays in its page, unless it is another site's", async () => {
  const pageWith = async (videoUrl) =>
    html(`/earn/${(await makeActivity(demo, "photo", {}, { details: { videoUrl } })).id}`);
  expect(await pageWith("/films/tips.webm")).toContain('<video src="/films/tips.webm"');
  const elsewhere = await pageWith("https://videos.example/tips");
  expect([elsewhere.includes('href="https://videos.example/tips"'), elsewhere.includes("<video")]).toEqual([
    true,
    false,
  ]);
  expect(await pageWith(null)).not.toContain("<video");
});

test("a failed registration, activation, survey and reveal each say so", async () => {
  const page = await visit();
  await page.route(/\/api\/v1\/(registrations|activations)$/, (route) => route.abort());
  await page.goto(`${demo.origin}/register`);
  const person = { "First name": "Ada", "Last name": "Sample", "Date of birth": "1980-01-31", Email: newEmail() };
  for (const [label, text] of Object.entries({
    ...person,
    Password: GOOD_PASSWORD,
    "Confirm password": GOOD_PASSWORD,
  })) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await page.getByLabel("I accept").check();
  await button(page, "Next").click();
  await button(page, "Skip & Register").click();
  await page.getByText("General error has occurred, please try again.").waitFor();

  await page.goto(`${demo.origin}/activate?key=any`);
  await textOf(page.locator(".outcome :is(a, button)")).toBe("Try again Sign in Resend activation");
  await expectAccessible(page);

  await page.goto(`${demo.origin}/survey/${(await makeLink(demo)).id}`);
  await page.getByText("Something went wrong. Try again!").waitFor();

  const { body } = await demo.api(`GET /me/reveals/${crypto.randomUUID()}`, await demo.player());
  expect(body.title).toContain("No Session found for the game.");
});

test("a reminder during a play leaves out its prize until it is revealed", async () => {
  const page = await openAs(await demo.player({ tokens: 500 }), "/lucky-lounge/game/WWILLIE");
  await page.route("**/plays", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), prize: 40 } });
  });
  await button(page, "Play for 20 tokens").click();
  await page.locator("iframe").waitFor();
  await page.clock.fastForward("30:10");
  await textOf(page.locator(".reminder")).toContain("Tokens wagered 20 Tokens won 0 ");
  await button(page, "Keep playing").click();
  await revealPlay(page);
  await pressInGame(page, "Next play");
  await revealPlay(page);
  await page.clock.fastForward("30:10");
  await textOf(page.locator(".reminder")).toContain("Tokens wagered 40 Tokens won 80 ");
});

test("a sweepstakes' page and its free entry tell an excluded player at once", async () => {
  const [player, id] = [await demo.player({ tokens: 100 }), await sweepstakesFor(demo)];
  await demo.rows("update players set excluded_until = '2999-01-02 12:00Z' where id = $1", [player.id]);
  const page = await openAs(player, `/lucky-lounge/reward/${id}/free-entry`);
  await page.getByText(/taking time away until .*2999/).waitFor();
  expect([page.url(), await page.locator(".ways").count()]).toEqual([`${demo.origin}/lucky-lounge/reward/${id}`, 0]);
});

test("the footer's links and the shipments file follow the chosen language", async () => {
  expect(await html("/?lang=es")).toMatch(/>\s*Fotos\s*</);
  const desk = await deskOf(demo);
  const headingsIn = async (lang) => (await desk(`GET /staff/shipments/csv?lang=${lang}`)).split("\r\n")[0];
  expect(await headingsIn("es")).toContain("Cantidad");
  expect(await headingsIn("en")).toContain("Quantity");
});

test("the console offers a photo activity's limits, and saves them", async () => {
  const { id } = await makeActivity(demo, "photo", {});
  const page = await visit();
  await signInAsStaff(page, demo, "marketing");
  await openConsole(page, demo, `/staff/activities/${id}`);
  await page.getByLabel("SVG", { exact: true }).uncheck();
  await page.getByLabel("Largest file, in MB").fill("2");
  await page.getByLabel("Video on its page").fill("/films/tips.webm");
  await page.getByRole("button", { name: /^Save/ }).first().click();
  await expect
    .poll(() => shownTo(demo, null, { id }))
    .toMatchObject({
      videoUrl: "/films/tips.webm",
      task: { allowedExtensions: ["jpg", "png", "gif"], maxFileSize: 2 },
    });
});
