import { expect, test } from "vitest";
import { routes } from "#site/routes.ts";
import { demoForSuite } from "../support/demo.ts";
import { sampleAddress } from "../support/sample-addresses.ts";

const demo = demoForSuite();

const MARKUP = '"><i id=injected>';
/** As they stand in an address. */
const BAD_VALUES = [
  ...["%00", "%ED%A0%80", "%", "-1", "2147483648", "9".repeat(400), "__proto__", "9999-12-31"],
  ...[`%2F%2Fother.example%0D%0A${encodeURIComponent(MARKUP)}`],
  ...[
    "0",
    "1.5",
    "1e3",
    "%20",
    "%25",
    "%2F",
    "%5C",
    "constructor",
    "0000-01-01",
    "0001-01-01",
    "2027-02-30",
    "%F0%9F%8E%B0",
  ],
];
/** Every name that some page reads from its query. */
const NAMES = [
  ...["page", "size", "from", "to", "tab", "type", "q", "sort", "tag", "game", "key", "next", "lang", "notice"],
  ...["transactionId", "returnTo", "state", "codeChallenge", "theme", "layout", "past-draws", "login", "success"],
];

function badAddresses(route, sample) {
  const { pathname, searchParams } = new URL(sample);
  const withQuery = (names, value) =>
    `${pathname}?${[...[...searchParams].filter(([name]) => !names.includes(name)).map((pair) => new URLSearchParams([pair])), ...names.map((name) => `${name}=${value}`)].join("&")}`;
  // One bad value can hide another, so those that the page needs are also spoilt one at a time.
  const choices = [NAMES, ...[...searchParams.keys()].map((name) => [name])];
  return BAD_VALUES.flatMap((value) => [
    ...(route.includes("{") ? [route.replace(/\{\w+\}/g, value)] : []),
    ...choices.map((names) => withQuery(names, value)),
  ]);
}

test("no page fails, leaves the site or takes in markup for a bad path or query", { timeout: 300_000 }, async () => {
  const [player, admin] = [await demo.player({ verified: true }), await demo.staff("admin")];
  const signedIn = { cookie: `club-sign-in=${player.token}; club-staff=${admin.token}` };
  const pages = [...Object.entries(routes), ["/redirect-back", { access: "anyone" }]];
  const faults = [];
  let shown = 0;

  for (const [route, { access }] of pages) {
    const visitors = access === "guest" ? [{}] : [signedIn, {}];
    for (const address of badAddresses(route, await sampleAddress(demo, route, player))) {
      for (const headers of visitors) {
        const answer = await demo.send("GET", address, { headers });
        const leadsTo = new URL(answer.headers.get("location") ?? "/", demo.origin).origin;
        if (answer.status >= 500 || leadsTo !== demo.origin || String(answer.body).includes(MARKUP)) {
          faults.push(`${answer.status} ${address.slice(0, 100)}`);
        }
        if (answer.status === 200) shown++;
      }
    }
  }
  expect(faults).toEqual([]);
  // Otherwise the bad values would mostly have met the door, and not the pages.
  expect(shown).toBeGreaterThan(pages.length * BAD_VALUES.length * 0.7);
});
