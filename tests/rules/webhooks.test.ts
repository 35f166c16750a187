import { expect, test } from "vitest";
import { whyUrlRefused } from "#server/gateways/webhooks/address-rule.ts";
import { readConfig } from "#server/platform/config.ts";
import { DAY_MS, HOUR_MS } from "#shared/rules/club-time.ts";
import { pauseAfterTry, retryAfterMs } from "#shared/rules/webhook-retries.ts";

// The rule is a pure function: nothing here makes a connection or looks up a name.
const judge = (url, allowed) =>
  whyUrlRefused(new URL(url), readConfig({ WEBHOOK_PRIVATE_ADDRESSES: allowed }).webhookPrivateAddresses);

test.each([
  ...["0.0.0.0", "127.0.0.1", "127.255.255.254", "10.1.2.3", "172.16.0.0", "172.31.255.255", "192.168.1.1"],
  ...["169.254.0.1", "169.254.255.255", "100.64.0.1", "198.18.0.1", "192.0.0.8", "224.0.0.1", "255.255.255.255"],
  ...["2130706433", "0x7f.1", "0177.0.0.1", "127.1", "127.0.0.1.", "１２７.０.０.１"],
  ...["[::]", "[::1]", "[fe80::1]", "[fd00::1]", "[ff02::1]", "[::ffff:10.0.0.1]", "[::10.0.0.1]"],
  ...["[64:ff9b::a00:1]", "[2002:a00:1::]", "[2001:0:a00:1::]", "[2001:db8::1]"],
])("%s is private", (host) => {
  expect(judge(`https://${host}/`)).toBe("privateAddress");
});

test.each(["9.255.255.255", "11.0.0.0", "172.15.255.255", "172.32.0.0", "100.128.0.0", "[2600::1]", "crm.example"])(
  "%s may be reached, by https only",
  (host) => {
    expect([judge(`https://${host}/`), judge(`http://${host}/`)]).toEqual([null, "notHttps"]);
  },
);

test.each([
  ["http://10.2.0.9/", null],
  ["https://[fd00::7]/", null],
  ["https://10.3.0.9/", "privateAddress"],
  ["https://127.0.0.1/", "privateAddress"],
  ["http://11.0.0.1/", "notHttps"],
])("the operator's list opens only what it names: %s", (url, fault) => {
  expect(judge(url, "10.2.0.0/16, fd00::7")).toBe(fault);
});

test("ten tries span three days, and the receiver can only lengthen a wait", () => {
  const pauses = Array.from({ length: 10 }, (_, place) => pauseAfterTry(place + 1, 0, 0));
  expect(pauses.at(-1)).toBeNull();
  expect(pauses.reduce((sum, pause) => sum + pause)).toBe(75 * HOUR_MS + 35 * 60_000 + 5000);
  expect([pauseAfterTry(1, 0, 1), pauseAfterTry(1, 1000, 0), pauseAfterTry(1, 9000, 0)]).toEqual([5500, 5000, 9000]);
});

test.each([
  ["120", 120_000],
  ["Thu, 01 Jan 1970 00:01:00 GMT", 50_000],
  ["Thu, 01 Jan 1970 00:00:01 GMT", 0],
  ["9".repeat(400), DAY_MS],
  ["soon", 0],
  [undefined, 0],
])("Retry-After %# is read within bounds", (header, ms) => {
  expect(retryAfterMs(header, 10_000)).toBe(ms);
});
