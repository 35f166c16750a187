import * as fc from "fast-check";
import { SAMPLE_PASSWORD, sampleEmail } from "#demo/sample-club/players.ts";
import { seededRandom, shuffled } from "#widgets/games/kit/seeded-random.ts";
import { callerFor, keepSettings, knownFor, RAW, read, send } from "./described-calls.ts";
import { tokenFor } from "./joining.ts";
import { wager } from "./lounge.ts";
import { describedCalls, sampleOf } from "./openapi.ts";
import { clearedPlayers, offer, redeem } from "./rewards.ts";
import { placeOrder, readyToBuy } from "./store.ts";

const ANY = [null, true, [], {}, [null], "text", 7, ...Object.keys(RAW), JSON.parse('{"__proto__":{"isAdmin":true}}')];
const NUMBERS = [0, -1, 0.5, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, -(2 ** 53) + 1, 2 ** 63, 1e308];
const TEXTS = [
  "",
  " ",
  "\0",
  "a\0b",
  "\ud800",
  "a\udc00",
  "🌵",
  "%",
  "_\\",
  "'; --",
  "(((",
  "a:* & !",
  "__proto__",
  "constructor",
  "9".repeat(30),
  "x".repeat(5000),
];
const DATES = ["0000-01-01", "0001-01-01", "1900-01-01", "9999-12-31", "2027-02-30"];

function badValuesFor(value) {
  if (typeof value === "number") return [...NUMBERS, ...ANY];
  if (Array.isArray(value)) return [[...value, ...value], Array(300).fill(value[0]), ...ANY];
  if (typeof value !== "string") return ANY;
  const isDate = /^\d{4}-\d\d-\d\d/.test(value);
  const dates = isDate
    ? DATES.flatMap((day) => (value.length > 10 ? [`${day}T00:00:00+23:59`, `${day}T23:59:59-23:59`] : day))
    : [];
  return [...dates, `${value}\0`, `${value}\ud800`, ...TEXTS, ...ANY];
}

/** The way to each member of a value, and to the first of each list. */
function placesIn(value, way = []) {
  if (value === null || typeof value !== "object") return [];
  const members = Array.isArray(value) ? value.slice(0, 1).entries() : Object.entries(value);
  return [...members].flatMap(([member, inner]) => [
    { way: [...way, member], inner },
    ...placesIn(inner, [...way, member]),
  ]);
}

function withValueAt(whole, [member, ...rest], value) {
  if (member === undefined) return value;
  const changed = withValueAt(whole?.[member], rest, value);
  return Object.assign(typeof member === "number" ? [...(whole ?? [])] : { ...whole }, { [member]: changed });
}

const FILES = [
  "",
  "\0",
  "{",
  "a=%&b=%ED%A0%80&productId=%00",
  "\x89PNG\r\n\x1a\n",
  '<svg xmlns="http://www.w3.org/2000/svg" width="1e9" height="1e9"/>',
];

/**
 * Sends each described call with one bad value at a time in each of its places, or `most` of those chosen
 * by the seed. Resolves to the answers that were a failure or a hang, and to the calls that ever succeeded.
 */
export async function sendBadInput(demo, most = Number.POSITIVE_INFINITY) {
  const restoreSettings = await keepSettings(demo);
  const calls = await describedCalls(demo);
  const random = seededRandom(fc.readConfigureGlobal().seed);
  const result = { faults: [], succeeded: new Set(), sent: 0, calls: calls.length };
  // Reads come again last, to meet whatever the writes have stored.
  const reads = calls.filter(({ name }) => name.startsWith("GET"));
  for (const [place, call] of [...calls, ...reads].entries()) {
    let caller = await callerFor(demo, call);
    let known = await knownFor(demo, call, caller);
    async function attempt(change, label, file) {
      const input = change(sampleOf(call.input, known));
      const { status, text } = await send(demo, call.name, input, caller.token, file);
      result.sent++;
      if (status >= 500) result.faults.push(`${call.name} ${label.slice(0, 120)}: ${status} ${text.slice(0, 80)}`);
      if (status < 300) result.succeeded.add(call.name);
      if (status === 401) caller = await callerFor(demo, call);
      if (status === 401 || (status < 300 && !call.name.startsWith("GET"))) known = await knownFor(demo, call, caller);
    }
    const cases = placesIn(sampleOf(call.input, known, true))
      .filter(({ way }) => way.length > 1 || way[0] === "body")
      .flatMap(({ way, inner }) => badValuesFor(inner).map((value) => ({ way, value })));
    const chosen = place < calls.length ? shuffled(cases, random).slice(0, most) : [];
    for (const { way, value } of chosen)
      await attempt((input) => withValueAt(input, way, value), `${way.join(".")}=${JSON.stringify(value)}`);
    for (const file of call.takesFile ? FILES : [undefined])
      await attempt((input) => input, `as it should be ${file ?? ""}`, file);
    if (call.scheme === "staffCookie") await restoreSettings();
  }
  return result;
}

/** Tries each of a sample player's own ids in every call that a stranger can make. Resolves to what leaked or changed. */
export async function tryAnothersIds(demo) {
  const email = sampleEmail("regular");
  const token = await tokenFor(demo, { email, password: SAMPLE_PASSWORD });
  const calls = (await describedCalls(demo)).filter(({ scheme }) => scheme !== "staffCookie" && scheme !== "key");
  const downloaded = async () =>
    JSON.stringify({ ...(await read(demo, "GET /me/data", token)), madeAt: null, signIns: null });
  const owner = { ...(await read(demo, "GET /me", token)), token };
  await readyToBuy(demo, owner);
  await Promise.all([placeOrder(demo, owner), wager(demo, owner), redeem(demo, owner, await offer(demo))]);
  const ids = new Set([owner.id]);
  for (const { name } of calls.filter(({ name }) => /^GET \/me\/[\w-]+$/.test(name)))
    for (const { id } of (await read(demo, name, token))?.items?.slice(0, 2) ?? []) if (id) ids.add(id);
  const before = await downloaded();

  const leaks = [];
  let refusedOwn = 0;
  const [stranger] = await clearedPlayers(demo, 1);
  for (const call of calls.filter(({ name }) => name.includes("{id}"))) {
    for (const id of ids) {
      const input = sampleOf(call.input, { path: { id } });
      const { status, text } = await send(demo, call.name, input, stranger.token);
      const isPrivate = call.name.startsWith("GET /me/") && (await send(demo, call.name, input, token)).status === 200;
      if (isPrivate && status >= 400) refusedOwn++;
      if (text.includes(email) || (isPrivate && status < 400)) leaks.push(`${call.name} ${id}`);
    }
  }
  if ((await downloaded()) !== before) leaks.push("the player's data changed");
  if ((await demo.api("GET /me", { token })).status !== 200) leaks.push("the player was signed out");
  return { leaks, refusedOwn };
}
