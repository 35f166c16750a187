import { expect, test } from "vitest";
import { LANGUAGES } from "#shared/i18n/language.ts";
import { routes } from "#site/routes.ts";
import { consolePages, pagePath } from "#site/staff/pages.ts";
import { audit } from "../support/audit.ts";
import { browserForSuite, signInByCookie } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { hydrated } from "../support/keyboard.ts";
import { sampleAddress } from "../support/sample-addresses.ts";
import { openConsole, signInAsStaff } from "../support/staff.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const inEachLanguage = (names) => names.flatMap((name) => LANGUAGES.map((language) => [name, language]));

test.each(inEachLanguage(Object.keys(routes).filter((route) => routes[route].access !== "staff")))(
  "%s in %s passes the audit",
  async (route, language) => {
    const page = await visit({ locale: language });
    const player = routes[route].access !== "guest" && (await demo.player({ points: 1_234_567 }));
    if (player) await signInByCookie(page, demo, player);
    await page.goto(await sampleAddress(demo, route, player));
    expect(await page.locator("html").getAttribute("lang")).toBe(language);
    await hydrated(page);
    expect(await audit(page)).toEqual([]);
  },
);

/** `staff-pages` opens these in English. Spanish has the longer words. */
test.each([...Object.keys(consolePages).map(pagePath), "/staff/players/1", "/staff/rewards/1"])(
  "%s in es passes the audit",
  async (path) => {
    const page = await visit({ locale: "es" });
    await signInAsStaff(page, demo, "admin");
    await openConsole(page, demo, path);
    expect(await audit(page)).toEqual([]);
  },
);
