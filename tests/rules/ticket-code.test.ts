import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  bareCharacters,
  normaliseTicket,
  STANDARD_FORMATS,
  TICKET_KINDS,
  whyMalformed,
} from "#shared/rules/ticket-code.ts";
import { groupTicketCode, regroup } from "#shared/rules/ticket-grouping.ts";
import { systemCode } from "#shared/rules/ticket-identity.ts";
import { agreeingFrames, readBarcode } from "#shared/rules/ticket-scan.ts";

const formats = Object.values(STANDARD_FORMATS);
const digits = (length) => fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));

test("spaces, dashes, case, full-width characters and a scanner's Enter make no difference", async () => {
  const noise = fc.constantFrom("", " ", "-", "–", "‑", "−", "\u00a0", "\u200b", "\t", "\r\n", "\u3000", "－");
  const spellings = [(c) => c, (c) => c.toLowerCase(), (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)];
  const character = fc.tuple(fc.stringMatching(/^[0-9A-Z]$/), fc.constantFrom(...spellings), noise);
  await fc.assert(
    fc.property(fc.array(character), (characters) => {
      const typed = characters.map(([plain, spell, after]) => spell(plain) + after).join("");
      expect(bareCharacters(typed)).toBe(characters.map(([plain]) => plain).join(""));
    }),
  );
});

test.each([
  { kind: "scratch", code: "0001-000002-003", validationCode: "004", fault: null },
  { kind: "scratch", code: "00010000020034", validationCode: "004", fault: null },
  {
    kind: "scratch",
    code: "000100000200",
    validationCode: "004",
    fault: { field: "code", cause: "short", length: 13 },
  },
  { kind: "scratch", code: "000100000200A", validationCode: "004", fault: { field: "code", cause: "characters" } },
  { kind: "scratch", code: "1".repeat(65), validationCode: "004", fault: { field: "code", cause: "long" } },
  {
    kind: "scratch",
    code: "0001000002003",
    validationCode: "04",
    fault: { field: "validationCode", cause: "short", length: 3 },
  },
  { kind: "scratch", code: "0001000002003", validationCode: "0004", fault: { field: "validationCode", cause: "long" } },
  { kind: "draw", code: "abcde-12345-abcde-12345-abcde", validationCode: "left over", fault: null },
  { kind: "draw", code: "A".repeat(24), fault: { field: "code", cause: "short", length: 25 } },
  { kind: "quickCard", code: "1".repeat(24), fault: null },
  { kind: "quickCard", code: "1".repeat(23), fault: { field: "code", cause: "short", length: 24 } },
])("the shape of $kind $code with $validationCode", ({ fault, ...typed }) => {
  expect(whyMalformed(normaliseTicket(typed), formats)).toEqual(fault && expect.objectContaining(fault));
});

test("a quick card is one ticket with or without its prefix, even when its printed number begins like the prefix", async () => {
  const printed = fc.oneof(
    digits(24),
    digits(18).map((rest) => `639299${rest}`),
  );
  const known = (code) => systemCode({ kind: "quickCard", code, validationCode: "" }, []);
  await fc.assert(
    fc.property(printed, (code) => {
      expect([known(code), known(`639299${code}`)]).toEqual([`639299${code}`, `639299${code}`]);
    }),
  );
});

test.each([
  { code: "1401000123001", known: "14010090123001" },
  { code: "14010090123001", known: "14010090123001" },
  { code: "1402000123001", known: "1402000123001" },
])("with 1401 on the inserted-character list, $code is known as $known", ({ code, known }) => {
  expect(systemCode({ kind: "scratch", code, validationCode: "907" }, ["1401"])).toBe(known);
});

test.each([
  ["scratch", "1401000123001", "1401-000123-001"],
  ["scratch", "1401", "1401"],
  ["draw", "abcde12345abc", "ABCDE-12345-ABC"],
  ["quickCard", "1111 2222 33", "1111-2222-33"],
])("a %s number %s is grouped as %s", (kind, typed, grouped) => {
  expect(groupTicketCode(kind, typed)).toBe(grouped);
});

test("regrouping loses no character, and leaves the same ones before the caret", async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...TICKET_KINDS),
      fc.stringMatching(/^[0-9a-z -]{0,200}$/, { size: "max" }),
      fc.nat(200),
      (kind, text, caret) => {
        const after = regroup(kind, text, caret);
        expect(bareCharacters(after.text)).toBe(bareCharacters(text));
        expect(bareCharacters(after.text.slice(0, after.caret))).toBe(bareCharacters(text.slice(0, caret)));
      },
    ),
  );
});

test.each([
  { text: "0401000123001", tab: "scratch", read: { kind: "scratch", code: "0401000123001", validationCode: "" } },
  { text: "0401000123001042", tab: "draw", read: { kind: "scratch", code: "0401000123001", validationCode: "042" } },
  { text: "7".repeat(24), tab: "scratch", read: { kind: "quickCard", code: "7".repeat(24), validationCode: "" } },
  { text: "D7".repeat(13), tab: "scratch", read: { kind: "draw", code: "D7".repeat(13), validationCode: "" } },
  { text: "040100", tab: "scratch", read: null },
  { text: "https://lottery.example/scan-this-for-prizes", tab: "draw", read: null },
])("the barcode $text is read on the $tab tab", ({ text, tab, read }) => {
  expect(readBarcode(text, tab, formats)).toEqual(read);
});

test("a camera reading counts on the third frame running that agrees, and only then", () => {
  const frames = ["right", "wrong", "right", "right", "right", "right"];
  expect(frames.map(agreeingFrames())).toEqual([false, false, false, false, true, false]);
});
