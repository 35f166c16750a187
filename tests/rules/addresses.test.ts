import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { partnerOrigin } from "#shared/rules/partner-origin.ts";
import { sitePath } from "#shared/rules/site-path.ts";

test.each([
  "//evil.example",
  "/\\evil.example",
  "/\t/evil.example",
  "/.//evil.example",
  "https://evil.example",
  "javascript:1",
  "",
])("%j is not a path of this site", (target) => {
  expect(sitePath(target)).toBeNull();
});

test("whatever passes as a path stays on this site, and is fit for a header", async () => {
  const piece = fc.constantFrom("/", "\\", ".", "..", "\t", "\n", "@", ":", "evil.example", "%2f", "?", "#", "é");
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const path = sitePath(`/${pieces.join("")}`) ?? "/";
      expect(new URL(path, "https://club.example").origin).toBe("https://club.example");
      expect(path).toMatch(/^[!-~]+$/);
    }),
  );
  expect(sitePath("/games?page=2#top")).toBe("/games?page=2#top");
});

test.each([
  ["HTTPS://Shop.Example:443/", "https://shop.example"],
  ["http://127.0.0.1:8080", "http://127.0.0.1:8080"],
  ["http://shop.example", null],
  ["https://shop.example/lottery", null],
  ["https://*.example", null],
  ["https://user@shop.example", null],
  ["null", null],
])("the partner origin in %s is %s", (typed, origin) => {
  expect(partnerOrigin(typed)).toBe(origin);
});

test.each([
  [" O'Neil+club@mail.example ", true],
  ["josé@correo.example", true],
  ["a@b", false],
  ["a..b@mail.example", false],
  ["a@mail.example\r\nBcc: b@mail.example", false],
  ["a\0@mail.example", false],
  [`${"a".repeat(88)}@mail.example`, false],
])("%j as an email address: %s", (typed, isValid) => {
  expect(isEmailAddress(typed)).toBe(isValid);
});
