import * as fc from "fast-check";
import { expect, test } from "vitest";
import { needsApproval } from "#shared/rules/adjustments.ts";
import { mergeNewest } from "#shared/rules/merge-newest.ts";
import { readPlayerSearch } from "#shared/rules/player-search.ts";
import { guessing, inviteFarming } from "#shared/rules/suspicions.ts";

test.each([
  [" Dana@Example.com ", { email: "dana@example.com" }],
  ["Dana Sample <dana@example.com>", { email: "dana@example.com" }],
  ["+1 (602) 555-0142", { phone: "6025550142" }],
  ["#42", { id: 42, email: "#42" }],
  ["Dana", { name: "Dana", email: "dana" }],
  ["Sample, Dana", { name: "Sample, Dana" }],
  ["Sample 6/5/1985", { name: "Sample", birthDate: "1985-06-05" }],
  ["Sample 1985-06-15", { name: "Sample", birthDate: "1985-06-15" }],
  ["Sample 2/30/1985", { name: "Sample 2/30/1985" }],
  ["%", {}],
  ["", {}],
])("%j is searched for as %j", (typed, search) => {
  expect(readPlayerSearch(typed)).toEqual(search);
});

test.each([
  { when: "it is at the threshold", change: { amount: 1000 }, needs: false },
  { when: "it is above", change: { amount: 1001 }, needs: true },
  { when: "as much is taken away", change: { amount: -1001 }, needs: true },
  { when: "earlier ones bring it above", change: { unapproved: 991 }, needs: true },
  { when: "it gives to an excluded player", change: { isExcluded: true }, needs: true },
  { when: "it takes from an excluded player", change: { isExcluded: true, amount: -10 }, needs: false },
])("an adjustment needs approval ($needs) when $when", ({ change, needs }) => {
  expect(needsApproval({ amount: 10, unapproved: 0, threshold: 1000, isExcluded: false, ...change })).toBe(needs);
});

test.each([
  [19, 0, 0],
  [20, 19, 1],
  [25, 475, 0],
])("%i wrong tries beside %i right ones make %i suspicions", (wrong, right, count) => {
  expect(guessing("tickets", wrong, right, 20)).toHaveLength(count);
});

const friend = (email, change) => ({ email, phone: null, isIdle: false, hasEntered: false, ...change });
const five = (change) => [..."abcde"].map((name) => friend(`${name}@x.example`, change));

test.each([
  { when: "one is at the inviter's phone", friends: [friend("a@x.example", { phone: "1" }), friend("b@x.example")] },
  { when: "dots differ outside Gmail", friends: [friend("a.b@x.example"), friend("ab@x.example")] },
  { when: "five are new", friends: five() },
  {
    when: "five are idle and one plays",
    friends: [...five({ isIdle: true }), friend("f@x.example", { hasEntered: true })],
  },
  {
    when: "they are its aliases",
    friends: [friend("m.e@gmail.com"), friend("me+2@googlemail.com")],
    sign: "sharedMailbox",
  },
  { when: "they share a phone", friends: five({ phone: "2" }), sign: "sharedPhone" },
  { when: "five are idle", friends: five({ isIdle: true }), sign: "idleFriends" },
])("an inviter's friends show $sign when $when", ({ friends, sign }) => {
  const signs = inviteFarming({ email: "me@gmail.com", phone: "1" }, friends, 5);
  expect(signs.map(({ reason }) => reason)).toEqual(sign ? [sign] : []);
});

test("pages of a merge neither lose nor repeat a line, even where a list's times are out of order", async () => {
  const line = fc.record({ at: fc.constantFrom(..."abcd") });
  await fc.assert(
    fc.property(fc.array(fc.array(line)), fc.nat(30), (lists, depth) => {
      const whole = mergeNewest(lists, Infinity);
      expect(new Set(whole).size).toBe(lists.flat().length);
      const heads = lists.map((list) => list.slice(0, depth));
      expect(mergeNewest(heads, depth).map((each) => whole.indexOf(each))).toEqual([...whole.keys()].slice(0, depth));
    }),
  );
});
