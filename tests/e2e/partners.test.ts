import { expect, test } from "vitest";
import { snippet } from "#site/screens/partners/snippet.ts";
import { widgets } from "../../scripts/build/widgets.mjs";
import { EVERY_SCOPE, expectWorking, watchFooter } from "../support/all-widgets.ts";
import { browserForSuite, DESKTOP, expectAccessible, hostPage, PHONE, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { openConsole, signInAsStaff } from "../support/staff.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("a partner styles a widget, pastes its code, applies, and has it working once staff approve", async () => {
  await demo.withSettings({ "captcha.tries": 2 });
  const page = await visit({ viewport: DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${demo.origin}/partners`);
  for (const { name, element } of widgets) {
    await page.locator(`label:has([value=${name}])`).click();
    await expectWorking(page.locator("#stage"), [element.tag]);
  }
  await page.locator("label:has([value=ticket-entry])").click();
  await page.getByLabel("Main color").fill("#ffdd00");
  await page.getByText("hard to read").waitFor();
  await page.getByLabel("Main color").fill("#123456");
  await page.getByLabel("Language", { exact: true }).selectOption("es");
  const colour = (place) =>
    expect.poll(() => place.locator("[part~=submit]").evaluate((button) => getComputedStyle(button).backgroundColor));
  await page.getByLabel("Número de boleto").waitFor();
  await colour(page).toBe("rgb(18, 52, 86)");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "WordPress" }).click();
  await page.getByRole("button", { name: "Copy the code" }).click();
  await page.getByText("Copied").waitFor();
  const site = await hostPage(demo, await page.evaluate(() => navigator.clipboard.readText()), { isRegistered: false });

  await page.getByLabel("Business name").fill("Corner Shop");
  await page.getByLabel("Your name").fill("Ana Ruiz");
  await page.getByLabel("Email").fill("ana@shop.example");
  await page.getByLabel("Your site's addresses").fill("http://shop.example");
  await page.getByRole("button", { name: "Apply" }).click();
  await textOf(page.getByRole("alert")).toContain("“http://shop.example” is not a secure site");
  await page.getByLabel("Your site's addresses").fill(`Shop.example/lottery,\n${site}/page`);
  await page.getByRole("button", { name: "Apply" }).click();
  await page.getByText("We have your application.").waitFor();
  expect(await demo.rows("select origins from partner_applications where name = 'Corner Shop'")).toEqual([
    { origins: ["https://shop.example", site] },
  ]);

  await signInAsStaff(page, demo, "admin");
  await openConsole(page, demo, "/staff/partner-applications");
  await page.getByRole("row", { name: "Corner Shop" }).getByRole("button", { name: "Approve" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Approve" }).click();
  await page.getByText("The application is approved.").waitFor();

  await page.goto(site);
  await page.getByLabel("Número de boleto").waitFor();
  await colour(page).toBe("rgb(18, 52, 86)");
});

test.each([PHONE, DESKTOP])(
  "with the copied code, a page $width px wide stays still as every widget arrives",
  async (viewport) => {
    const embed = { clubOrigin: demo.origin, properties: {}, fallback: "The club" };
    const code = widgets
      .map(({ element }) => snippet("html", { ...embed, element, attributes: element.scope ? {} : { game: "700" } }))
      .join("");
    const head = "<style>body{margin:16px;max-width:1160px;font-family:Arial}</style>";
    const page = await visit({ viewport });
    const moved = await watchFooter(page);
    const painted = Promise.withResolvers();
    await page.route("**/loader.js", (route) => painted.promise.then(() => route.continue()));
    await page.goto(await hostPage(demo, `${code}<footer>End</footer>`, { ...EVERY_SCOPE, head }), {
      waitUntil: "commit",
    });
    await page.waitForFunction(() => window.footerTops.size > 0);
    painted.resolve();
    await expectWorking(page);
    // Heights depend on the machine's fonts. Without the reserved room this is several thousand.
    expect(await moved()).toBeLessThan(50);
  },
);
