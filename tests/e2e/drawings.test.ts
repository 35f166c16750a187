import { expect, test } from "vitest";
import { addPromotion } from "#server/features/drawings/index.ts";
import { drawingsChanged } from "#server/features/drawings/open-drawings.ts";
import { browserForSuite, expectAccessible, signInByCookie } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { cash, promotionFor, winPrize } from "../support/drawings.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("a winner is told on the site, proves who they are, claims, and verifies the drawing, whose code loads only then", async () => {
  const [page, winner] = [await visit(), await demo.player()];
  await winPrize(demo, winner);
  await signInByCookie(page, demo, winner);
  await page.goto(`${demo.origin}/promotion`);
  await page.getByRole("link", { name: "Claim your prize" }).click();
  await page.getByLabel("Show my first name").check();
  await page.getByRole("button", { name: "Claim prize" }).click();
  const dialog = page.getByRole("dialog");
  expect(await dialog.getByLabel("City").inputValue()).toBe("Phoenix");
  await dialog.getByRole("button", { name: "Verify", exact: true }).click();
  await dialog.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("heading", { name: "Your prize is claimed" }).waitFor();

  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  const hasVerifier = () => loaded.some((url) => url.includes("verify-in-browser"));
  await page.getByRole("link", { name: "See the drawing" }).click();
  await page.getByText("Sandbox P., Phoenix").waitFor();
  const verify = page.getByRole("button", { name: "Verify" });
  await verify.click({ trial: true });
  expect(hasVerifier()).toBe(false);
  await verify.click();
  await page.getByText("Verified. These are the right winners.").waitFor();
  await page.getByText("Your line is in the file.").waitFor();
  expect(hasVerifier()).toBe(true);
  await expectAccessible(page);

  await page.route("**/entries", (route) => route.fulfill({ body: "someone,3\n" }));
  await verify.click();
  await page.getByText("The entries file is not the one that was committed to.").waitFor();
});

test("a progressive prize grows while the page is open, and is asked for no more at its maximum", async () => {
  const progressive = { centsPerEntry: 20, maxCents: 1100 };
  const id = await addPromotion(demo.club, promotionFor(demo.club, { prizes: [cash(10)], progressive }));
  const [{ drawingId }] = (await demo.api(`GET /promotions/${id}/drawings?when=active`)).body.items;
  const page = await visit();
  await page.clock.install();
  await page.goto(`${demo.origin}/promotion/${drawingId}`);
  await demo.enter(await demo.player(), await demo.ticket());
  await drawingsChanged(demo.club);

  await page.clock.fastForward(30_000);
  await page.getByText("Maximum jackpot reached").waitFor();
  expect(await page.locator("[data-cents]").allInnerTexts()).toEqual(["$11", "$11"]);
  expect(await page.locator("[data-growing]").count()).toBe(0);
});

test("a player chooses the amount at which to hear of a jackpot", async () => {
  const [page, player] = [await visit(), await demo.player()];
  await signInByCookie(page, demo, player);
  await page.goto(`${demo.origin}/settings/preferences`);
  await page.getByLabel("Big Sky Jackpot").fill("$900,000,000");
  await page.getByRole("button", { name: "Save alerts" }).click();
  await page.getByText("Your jackpot alerts are saved.").waitFor();
  const { items } = (await demo.api("GET /me/jackpot-alerts", player)).body;
  expect(items.filter(({ amountCents }) => amountCents)).toMatchObject([{ gameId: 202, amountCents: 90_000_000_000 }]);
});
