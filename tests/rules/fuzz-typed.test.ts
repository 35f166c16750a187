import { BlockList, isIP } from "node:net";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Exchange } from "#server/platform/http/exchange.ts";
import { perMinuteLimit } from "#server/platform/http/rate-limit.ts";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { partnerOrigin } from "#shared/rules/partner-origin.ts";
import { formatPhone, phoneDigits } from "#shared/rules/phone.ts";
import { isPromoCode, normalisePromoCode } from "#shared/rules/promo-code.ts";
import { isLink, sitePath } from "#shared/rules/site-path.ts";
import { normaliseTicket, STANDARD_FORMATS, TICKET_KINDS, whyMalformed } from "#shared/rules/ticket-code.ts";
import { readBarcode } from "#shared/rules/ticket-scan.ts";
import { openingOf, renderMarkdown } from "#site/render-markdown.ts";
import { slowRuns, strewn, textFrom } from "../support/fuzz.ts";

const FORMATS = Object.values(STANDARD_FORMATS);
const SPACERS = [" ", "-", "–", "\u00a0", "\u200b"];
const OFTEN = { numRuns: 3000 };
const typedAs = (pattern, noise) =>
  fc.stringMatching(pattern).chain((clean) => fc.tuple(fc.constant(clean), strewn(clean.toLowerCase(), noise)));

test("ticket numbers, promo codes and phones are the same however they are spaced", async () => {
  await fc.assert(
    fc.property(typedAs(/^[0-9A-Z]{25}$/, SPACERS), ([clean, code]) => {
      expect([normaliseTicket({ kind: "draw", code }).code, normalisePromoCode(code)]).toEqual([clean, clean]);
    }),
  );
  await fc.assert(
    fc.property(
      typedAs(/^[1-9]\d{9}$/, [...SPACERS, ".", ")"]),
      fc.constantFrom("", "1", "+1 "),
      ([clean, typed], prefix) => {
        expect([phoneDigits(prefix + typed), phoneDigits(formatPhone(clean))]).toEqual([clean, clean]);
      },
    ),
  );
});

test("whatever is typed or scanned, what passes has the right shape", async () => {
  const typed = textFrom(["1234567", "602", "0", "+", "A", "ß", "²", ...SPACERS], 8);
  await fc.assert(
    fc.property(typed, fc.constantFrom(...TICKET_KINDS), (code, kind) => {
      const ticket = normaliseTicket({ kind, code, validationCode: "123" });
      for (const passed of [!whyMalformed(ticket, FORMATS) && ticket, readBarcode(code, kind, FORMATS)]) {
        if (passed) expect(passed.code).toMatch(/^[0-9A-Z]{13,64}$/);
      }
      expect(phoneDigits(code) ?? "6025550100").toMatch(/^[1-9]\d{9}$/);
      expect(normalisePromoCode(code)).not.toMatch(/[\s-]/);
    }),
    OFTEN,
  );
});

const ADDRESS_PIECES = ["/", "/", "//", "\\", ".", "..", "%2e", "%2f", "@", ":", "?", "#", "*", "other.example"];
const SCHEMES = ["", "/", "https://", "http://", "http://localhost", "javascript:", "blob:https://"];
const address = fc.tuple(fc.constantFrom(...SCHEMES), textFrom(ADDRESS_PIECES, 5)).map((parts) => parts.join(""));

test("no site path leads off the site or breaks a header, no link runs a script, and an origin is only that", async () => {
  const club = "https://club.example";
  await fc.assert(
    fc.property(address, (typed) => {
      const [path, origin] = [sitePath(typed), partnerOrigin(typed)];
      if (path !== null) {
        expect([new URL(path, club).origin, sitePath(path)]).toEqual([club, path]);
        expect(path).toMatch(/^[!-~]+$/);
      }
      if (isLink(typed)) expect(new URL(typed, club).protocol).toMatch(/^https?:$/);
      if (origin !== null) {
        expect([new URL(origin).origin, partnerOrigin(origin)]).toEqual([origin, origin]);
        expect(origin).toMatch(/^https:|^http:\/\/(.*localhost|127\.)/);
      }
    }),
    OFTEN,
  );
});

const MARKS = ["*", "_", "`", "[", "](", "![a](", ")", "<", "> ", "- ", "# ", "|", "\n", "&#", "[a]: ", "~~"];

test("any Markdown gives only plain elements, links that are links, and pictures from this site", async () => {
  const pieces = [...MARKS, "[a](", "/x", ' "', "\n\n", "```", "<img src=x onerror=a>", ...SCHEMES, "//other.example"];
  const PLAIN =
    /^<\/?(p|br|hr|h[2-6]|em|strong|s|code|pre|blockquote|[uo]l|li|t(able|head|body|[rhd])|a|img)( (href|src|alt|title|start|class)="[^"<>]*")*>$/;
  await fc.assert(
    fc.property(textFrom(pieces, 20), (text) => {
      const html = renderMarkdown(text);
      for (const tag of html.match(/<[^>]*>?/g) ?? []) expect(tag).toMatch(PLAIN);
      for (const [, link] of html.matchAll(/<a href="([^"]*)"/g)) expect(link).toMatch(/^(\/(?!\/)|https?:|$)/i);
      for (const [, source] of html.matchAll(/<img src="([^"]*)"/g)) expect(source).toMatch(/^\/(?!\/)/);
      expect(openingOf(text).length).toBeLessThanOrEqual(161);
    }),
    OFTEN,
  );
});

function addressBehindProxy(forwarded) {
  const trustedProxies = new BlockList();
  trustedProxies.addSubnet("10.0.0.0", 8);
  const incoming = { headers: { "x-forwarded-for": forwarded }, socket: { remoteAddress: "10.0.0.1" } };
  return new Exchange({ env: { incoming } }, { trustedProxies }).address;
}

test("nothing that a client puts in X-Forwarded-For hides the address that the proxy added, or upsets a limit", async () => {
  const forged = textFrom(["10.0.0.2", "192.0.2.1", ",", " ", "::", ":", "ffff", "%", "[", "1:2:3:4:", "fe80::1%"], 6);
  const limit = perMinuteLimit(Infinity);
  await fc.assert(
    fc.property(forged, fc.constantFrom("198.51.100.7", "2001:db8::7"), (sent, added) => {
      expect(addressBehindProxy(`${sent}, ${added}, 10.0.0.2`)).toBe(added);
      expect(isIP(addressBehindProxy(sent))).not.toBe(0);
      limit(addressBehindProxy(sent));
    }),
    { ...OFTEN, examples: [["fe80::1%1:2:3:4:5:6:7:8", "2001:db8::7"]] },
  );
});

test.each([
  { name: "a barcode", parse: (text) => readBarcode(text, "scratch", FORMATS) },
  { name: "a promo code", parse: isPromoCode },
  { name: "a phone", parse: phoneDigits },
  { name: "an email address", parse: isEmailAddress },
  { name: "a site path", parse: (text) => sitePath(`/${text}`) },
  { name: "an origin", parse: (text) => partnerOrigin(`http://${text}/`) },
  { name: "X-Forwarded-For", parse: addressBehindProxy },
  { name: "Markdown", parse: (text) => [renderMarkdown(text), openingOf(text)], runs: [...MARKS, "*a ", "[a]", "a "] },
])("$name of 60,000 characters is read quickly", async ({ parse, runs }) => {
  expect(await slowRuns(runs ?? [" ", "1", "a.", "../", "-", "é", ",", ",10.0.0.2"], parse)).toEqual([]);
});
