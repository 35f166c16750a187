import { gzipSync } from "node:zlib";

export const SCRIPT_BUDGET = 40_000;

/** All the script that a page runs until the network is idle, inline or fetched, gzipped. */
export async function scriptBytes(page, address) {
  const fetched = [];
  const collect = (response) => response.request().resourceType() === "script" && fetched.push(response.body());
  page.on("response", collect);
  await page.goto(address);
  await page.waitForLoadState("networkidle", { timeout: 3000 }).catch(() => {
    // A page that holds a stream open is never idle.
  });
  const inline = await page.locator("script:not([src], [type$=json])").allTextContents();
  // Left on, it would ask for the bodies of later pages, which are gone once the caller navigates.
  page.off("response", collect);
  const scripts = [inline.join("\n"), ...(await Promise.all(fetched))];
  return scripts.reduce((sum, script) => sum + gzipSync(script, { level: 9 }).length, 0);
}
