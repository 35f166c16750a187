import { expect, test } from "vitest";
import { browserForSuite } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { EMBEDS, embedBytes } from "../support/embed-bytes.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test.each(Object.entries(EMBEDS))("the %s embed has not grown past its recorded size", async (name, { recorded }) => {
  const bytes = await embedBytes(await visit(), demo, name);
  expect(bytes).toBeLessThanOrEqual(recorded);
  expect(bytes).toBeGreaterThan(recorded * 0.9);
});
