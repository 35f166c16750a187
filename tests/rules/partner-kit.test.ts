import { expect, test } from "vitest";
import { toJson } from "#shared/client/to-json.ts";
import { contrast, READABLE_CONTRAST, readableOn, textColourOn } from "#shared/rules/contrast.ts";
import { originOfSite } from "#shared/rules/partner-application.ts";

test.each([
  ["Shop.Example", "https://shop.example"],
  ["https://shop.example:8443/lottery?x=1#y", "https://shop.example:8443"],
  ["piñata.example", "https://xn--piata-pta.example"],
  ["http://localhost:3000", "http://localhost:3000"],
  ["http://shop.example", null],
  ["*.shop.example", null],
  ["ana@shop.example", null],
  ["javascript://shop.example", null],
  ["and", null],
])("the site typed as %s has the origin %s", (typed, origin) => {
  expect(originOfSite(typed)).toBe(origin);
});

test("contrast is WCAG's, and every colour gets readable text and shades", () => {
  expect([contrast("#000000", "#ffffff"), contrast("#ffffff", "#767676")].map((ratio) => ratio.toFixed(2))).toEqual([
    "21.00",
    "4.54",
  ]);
  for (let value = 0; value < 0x1000000; value += 4099) {
    const colour = `#${value.toString(16).padStart(6, "0")}`;
    expect(contrast(colour, textColourOn(colour))).toBeGreaterThanOrEqual(READABLE_CONTRAST);
    for (const ground of ["#f0f0f0", "#352a3c"]) {
      expect(contrast(ground, readableOn(ground, colour))).toBeGreaterThanOrEqual(READABLE_CONTRAST);
    }
  }
});

test("an array stays one in JSON although the host has given it a toJSON, and a date is still text", () => {
  const items = Object.assign([1, 2], { toJSON: () => "[1, 2]" });
  expect(toJson({ items, at: new Date(0) })).toBe('{"items":[1,2],"at":"1970-01-01T00:00:00.000Z"}');
});
