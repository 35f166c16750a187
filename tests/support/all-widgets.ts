import { expect } from "vitest";
import { PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { widgets } from "../../scripts/build/widgets.mjs";

export const TAGS = widgets.map(({ element }) => element.tag);
export const EVERY_SCOPE = { scopes: [...PARTNER_SCOPES] };

export const markupOf = (tag) => `<${tag}${tag.endsWith("quick-draw") ? ' game="700"' : ""}></${tag}>`;
export const ALL_WIDGETS = TAGS.map(markupOf).join("");

/** Waits until each widget in a page or frame shows its own content, with its styles, and complains of nothing. */
export async function expectWorking(place, tags = TAGS) {
  const unready = (elements) =>
    elements
      .filter(({ shadowRoot: shadow }) => {
        const isDrawn = shadow?.querySelector("[part]") && shadow.adoptedStyleSheets.length > 0;
        return !isDrawn || shadow.querySelector(".loading, [role=alert]");
      })
      .map((element) => `${element.localName}: ${element.shadowRoot?.textContent.slice(0, 80)}`);
  const all = place.locator(tags.join());
  await expect.poll(() => all.count()).toBeGreaterThanOrEqual(tags.length);
  await expect.poll(() => all.evaluateAll(unready)).toEqual([]);
}

/** Notes where the page's `footer` is at each frame. Returns a function that reads how far it has moved, in px. */
export async function watchFooter(page) {
  await page.addInitScript(() => {
    window.footerTops = new Set();
    (function note() {
      const footer = document.querySelector("footer");
      if (footer) window.footerTops.add(footer.offsetTop);
      requestAnimationFrame(note);
    })();
  });
  return () =>
    page.evaluate(() => {
      const tops = [...window.footerTops, document.querySelector("footer").offsetTop];
      return Math.max(...tops) - Math.min(...tops);
    });
}
