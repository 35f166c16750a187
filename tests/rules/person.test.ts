import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addressFaults } from "#shared/rules/address.ts";
import { passwordFaults, passwordStrength } from "#shared/rules/password.ts";
import { birthDateFault, comparableName, isName } from "#shared/rules/person.ts";
import { formatPhone, phoneDigits } from "#shared/rules/phone.ts";
import { endOfTimeAway } from "#shared/rules/time-away.ts";

test.each([
  ["O’Neil-Smith, Jr.", true],
  ["李", true],
  ["अनिल", true],
  ["Zoe\u0308", true],
  ["a".repeat(30), true],
  ["a".repeat(31), false],
  [" ", false],
  ["-.", false],
  ["R2D2", false],
  ["<b>", false],
])("%s is a name: %s", (name, is) => expect(isName(name)).toBe(is));

test("names compare without case, accents or punctuation", () => {
  expect(comparableName("José O’Neil")).toBe(comparableName("jose oneil"));
  expect(comparableName("李")).not.toBe(comparableName("王"));
});

test.each([
  ["2008-02-29", "2029-02-28", "tooYoung"],
  ["2008-02-29", "2029-03-01", null],
  ["2006-01-02", "2027-01-02", null],
  ["2006-01-03", "2027-01-02", "tooYoung"],
  ["1906-01-03", "2027-01-02", null],
  ["1906-01-02", "2027-01-02", "invalid"],
  ["1990-02-30", "2027-01-02", "invalid"],
  ["2030-01-01", "2027-01-02", "invalid"],
  ["", "2027-01-02", "invalid"],
])("born %s, on %s: %s", (born, today, fault) => expect(birthDateFault(born, today, 21)).toBe(fault));

test("a phone number is the same however it is punctuated", async () => {
  const styles = ["($1) $2-$3", "+1 $1.$2.$3", "1-$1-$2-$3", " $1$2$3 ", "\u202a+1 ($1) $2\u2011$3\u202c"];
  await fc.assert(
    fc.property(fc.stringMatching(/^[1-9]\d{9}$/), fc.constantFrom(...styles), (digits, style) => {
      expect(phoneDigits(digits.replace(/(...)(...)(....)/, style))).toBe(digits);
      expect(phoneDigits(formatPhone(digits))).toBe(digits);
    }),
  );
  expect(["0025550142", "602555014", "+44 2079460958", "+6025550142", "602555014x"].filter(phoneDigits)).toEqual([]);
});

test.each([
  ["Añejo 7 días", [], "strong"],
  ["Aa1!Aa1!Aa1!Aa1!Aa1!x", ["long"], "strong"],
  ["Aa1!", ["short"], "medium"],
  ["Abcdefgh", ["digit", "symbol"], "medium"],
  ["abcdefgh", ["upper", "digit", "symbol"], "low"],
])("the password %s has faults %j, and is %s", (password, faults, strength) => {
  expect(passwordFaults(password, 20)).toEqual(faults);
  expect(passwordStrength(faults)).toBe(strength);
});

test("an address needs every part but the apartment, and at home a real ZIP code", () => {
  const address = { address1: "1 Sample Way", city: "Mesa", state: "AZ", country: "US", zipCode: "85201-1234" };
  expect(addressFaults(address)).toEqual([]);
  expect(addressFaults({ ...address, city: " ", zipCode: "8520" })).toEqual(["city", "zipCode"]);
  expect(addressFaults({ ...address, country: "CA", zipCode: "K1A 0B1" })).toEqual([]);
});

test("an exclusion from 29 February is not a day short", () => {
  expect(endOfTimeAway({ years: 1 }, new Date("2028-02-29T20:00Z"))).toEqual(new Date("2029-03-01T20:00Z"));
});
