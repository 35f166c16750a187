import { expect, test } from "vitest";
import { PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { routes } from "#site/routes.ts";
import { browserForSuite, DESKTOP, expectAccessible, hostPage, signInByCookie } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { EMBEDS } from "../support/embed-bytes.ts";
import { sampleAddress } from "../support/sample-addresses.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const NARROWEST = { width: 320, height: 640 };
const LANGUAGES = ["en", "es"];

test.each(
  Object.keys(routes)
    .filter((route) => !route.startsWith("/staff"))
    .flatMap((route) => LANGUAGES.map((language) => [route, language])),
)("%s in %s is accessible at 320 and 1280 px", async (route, language) => {
  const page = await visit({ locale: language, viewport: NARROWEST });
  const player = routes[route].access !== "guest" && (await demo.player({ points: 1_234_567 }));
  if (player) await signInByCookie(page, demo, player);
  await page.goto(await sampleAddress(demo, route, player));
  expect(await page.locator("html").getAttribute("lang")).toBe(language);
  await expectAccessible(page);
  await page.setViewportSize(DESKTOP);
  await expectAccessible(page);
});

test.each(["light", "dark", "auto"].flatMap((theme) => LANGUAGES.map((language) => [theme, language])))(
  "every widget is accessible in the %s theme, in %s",
  async (theme, language) => {
    const page = await visit({ colorScheme: "dark", viewport: NARROWEST });
    const tags = Object.entries(EMBEDS).map(
      ([name, { attributes = "" }]) =>
        `<players-club-${name} theme="${theme}" lang="${language}" ${attributes}></players-club-${name}>`,
    );
    await page.goto(await hostPage(demo, tags.join(""), { scopes: PARTNER_SCOPES }), { waitUntil: "networkidle" });
    await page.locator("[type=submit]").first().click();
    await page.getByRole("alert").waitFor();
    await expectAccessible(page);
  },
);
