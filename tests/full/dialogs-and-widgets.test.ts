import { expect, test } from "vitest";
import { LANGUAGES } from "#shared/i18n/language.ts";
import { PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { audit, NARROWEST } from "../support/audit.ts";
import { browserForSuite, hostPage, ignoreIfClosed, signInByCookie } from "../support/browser.ts";
import { catalogueEntries } from "../support/catalogues.ts";
import { demoForSuite } from "../support/demo.ts";
import { EMBEDS } from "../support/embed-bytes.ts";
import { hydrated } from "../support/keyboard.ts";
import { locatedAt, PHOENIX } from "../support/location.ts";
import { sampleAddress } from "../support/sample-addresses.ts";

const demo = demoForSuite();
const visit = browserForSuite();
const entries = await catalogueEntries();

/** A page whose controls are named in English whatever its language. */
async function tour(language, holdings) {
  const page = await visit({ locale: language, colorScheme: "dark", viewport: NARROWEST, ...locatedAt(PHOENIX) });
  const player = await demo.player({ points: 9000, tokens: 900, verified: true, ...holdings });
  await signInByCookie(page, demo, player);
  const wordsFor = (english) =>
    new RegExp(
      `^(${entries.flatMap((entry) => (entry.en === english ? RegExp.escape(entry[language]) : [])).join("|")})$`,
    );
  const button = (english, scope = page) => scope.getByRole("button", { name: wordsFor(english) }).first();
  const check = async (state) => expect.soft(await audit(page), state).toEqual([]);
  const top = page.locator("dialog[open], :popover-open").last();
  /** Clicks, waits for what that shows, and audits it. */
  async function open(state, control, shown = top) {
    await control.click();
    await shown.waitFor();
    await check(state);
  }
  async function close() {
    await page.keyboard.press("Escape");
    await top.waitFor({ state: "hidden" });
  }
  const glance = (state, control, shown) => open(state, control, shown).then(close);
  return { page, player, wordsFor, button, check, top, open, close, glance };
}

test.each(["light", "dark"].flatMap((theme) => LANGUAGES.map((language) => [theme, language])))(
  "on a partner's page, the six widgets and their dialogs pass the audit in the %s theme, in %s",
  async (theme, language) => {
    const { page, wordsFor, button, check, top, open, close, glance } = await tour(language);
    const tags = Object.entries(EMBEDS).map(
      ([name, { attributes = "" }]) =>
        `<players-club-${name} theme="${theme}" lang="${language}" ${attributes}></players-club-${name}>`,
    );
    const widget = (name) => page.locator(`players-club-${name}`);
    const origin = await hostPage(demo, tags.join(""), { scopes: PARTNER_SCOPES });

    await page.route("**/api/**", (route) => route.abort());
    await page.goto(origin);
    await widget("lucky-lounge").getByRole("alert").waitFor();
    await check("club unreachable");
    await page.unrouteAll();

    await page.reload();
    await widget("store-checkout").locator("li").first().waitFor();
    await button("Hot and cold").click();
    await open("guest, with a fault", button("Enter ticket"), widget("ticket-entry").getByRole("alert"));
    await glance("ticket help", button("Find the numbers"));

    const [popup] = await Promise.all([page.context().waitForEvent("page"), button("Sign in").click()]);
    await button("Allow", popup).click({ noWaitAfter: true }).catch(ignoreIfClosed(popup));
    await button("Check my numbers").click();
    await button("Convert points").waitFor();
    await check("signed in");

    const ticket = await demo.ticket();
    await page.getByLabel(wordsFor("Ticket number")).fill(ticket.code);
    await page.getByLabel(wordsFor("Validation number")).fill(ticket.validationCode);
    await glance("ticket entered", button("Enter ticket"));

    await page.getByRole("tab", { name: wordsFor("Coupons") }).click();
    await widget("rewards-grid").getByRole("button", { name: /\$2/ }).first().click();
    await open("quantity", button("Redeem"), button("Confirm"));
    await glance("coupon", button("Confirm"), button("Done", top));

    await open("conversion", button("Convert points"));
    await glance("converted", button("Convert", top), button("Done", top));

    await glance("lounge tour", button("Virtual tour"));
    await open("sweepstakes", page.locator(".sweepstakes .card button").first(), button("Enter with tokens"));
    await close();
    await open("arcade game", page.locator(".games .card button").first(), button("Play for fun"));
    await open("game frame", button("Play for fun"), top.locator("iframe"));
  },
  120_000,
);

test.each(LANGUAGES)(
  "the site's menus and dialogs pass the audit in %s",
  async (language) => {
    const { page, player, button, check, open, glance } = await tour(language, { verified: false });
    const go = async (route) => page.goto(await sampleAddress(demo, route, player)).then(() => hydrated(page));
    const opener = (id) => page.locator(`[popovertarget=${id}], [commandfor=${id}]`).first();

    await go("/games");
    for (const id of ["side-menu", "profile-menu", "filters"]) await glance(id, opener(id));
    await go("/games/502");
    await glance("related games", opener("all-related"));
    await page.locator("#idle-warning").evaluate((dialog) => dialog.showModal());
    await check("idle warning");

    await demo.enter(player, await demo.ticket());
    await go("/history?tab=draws");
    await glance("history", page.locator("[data-opens]").first());
    await go("/rewards/{rewardId}");
    await open("verify identity", button("Redeem"));
  },
  120_000,
);
