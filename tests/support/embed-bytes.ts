import { gzipSync } from "node:zlib";
import { signInByCookie } from "./browser.ts";
import { serveHostPage } from "./host-page.ts";

/** `recorded` is what `npm test` holds each embed to. Lower it when an embed shrinks. */
export const EMBEDS = {
  "store-checkout": { budget: 35_000, recorded: 24_500, scopes: ["store", "balances"] },
  "points-strip": { budget: 20_000, recorded: 17_000 },
  "quick-draw": { budget: 15_000, recorded: 15_000, attributes: 'game="700"' },
  "ticket-entry": { budget: 22_800, recorded: 22_500 },
  "rewards-grid": { budget: 27_000, recorded: 24_000, scopes: ["rewards", "balances"] },
  "lucky-lounge": { budget: 27_000, recorded: 24_800, scopes: ["arcade", "balances"] },
};

async function bytesLoaded(page, demo, origin) {
  const sizes = [];
  const note = (response) => {
    const isCounted =
      response.url().startsWith(demo.origin) &&
      !response.url().includes("/api/") &&
      response.request().resourceType() !== "image";
    if (isCounted) sizes.push(response.body().then((bytes) => gzipSync(bytes, { level: 9 }).length));
  };
  page.on("response", note);
  await page.goto(origin, { waitUntil: "networkidle" });
  page.off("response", note);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}

/** All that a page with only this tag loads from the club, gzipped, apart from API answers and images: the larger of guest and signed in. */
export async function embedBytes(page, demo, name) {
  const tag = `players-club-${name}`;
  const host = await serveHostPage(demo, `<${tag} ${EMBEDS[name].attributes ?? ""}></${tag}>`, {
    scopes: EMBEDS[name].scopes,
  });
  try {
    const asGuest = await bytesLoaded(page, demo, host.origin);
    const signIn = page.getByRole("button", { name: "Sign in" });
    if ((await signIn.count()) === 0) return asGuest;

    await signInByCookie(page, demo, await demo.player());
    const [popup] = await Promise.all([page.context().waitForEvent("page"), signIn.click()]);
    await Promise.all([
      page.getByRole("button", { name: "Sign out" }).waitFor(),
      popup
        .getByRole("button", { name: "Allow" })
        .click()
        .catch(() => {}),
    ]);
    return Math.max(asGuest, await bytesLoaded(page, demo, host.origin));
  } finally {
    host.close();
  }
}
