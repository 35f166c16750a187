import axe from "axe-core";
import { DESKTOP, WCAG_TAGS } from "./browser.ts";
import { pageFaults } from "./page-faults.ts";

export const NARROWEST = { width: 320, height: 640 };
/** A browser lays a page out at 200% just as it does in a window of half the size. */
const ZOOMED = { width: DESKTOP.width / 2, height: DESKTOP.height / 2 };

const CONDITIONS = [
  { name: "forced colours", viewport: DESKTOP, forcedColors: "active" },
  { name: "1280 px", viewport: DESKTOP, withAxe: true },
  { name: "200% zoom", viewport: ZOOMED },
  { name: "320 px", viewport: NARROWEST, withAxe: true },
];

async function violations(values) {
  const options = { runOnly: values, resultTypes: ["violations"], iframes: false };
  return (await window.axe.run(options)).violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}

/** What is wrong with the page as it stands, under each condition. Leaves it at the narrowest. */
export async function audit(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = [];
  for (const { name, viewport, forcedColors = "none", withAxe } of CONDITIONS) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ forcedColors });
    await page.evaluate(() => scrollTo(0, 0));
    const found = [
      ...(withAxe ? await page.evaluate(violations, WCAG_TAGS) : []),
      ...(await page.evaluate(pageFaults)),
    ];
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }
  return faults;
}
