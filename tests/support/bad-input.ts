import * as fc from "fast-check";
import { SAMPLE_PASSWORD, sampleEmail } from "#demo/sample-club/players.ts";
import { seededRandom, shuffled } from "#widgets/games/kit/seeded-random.ts";
import { tokenFor } from "./joining.ts";
import { PHOENIX } from "./location.ts";
import { wager } from "./lounge.ts";
import { addressOf, describedCalls, sampleOf } from "./openapi.ts";
import { clearedPlayers, offer, redeem } from "./rewards.ts";
import { BILLING, placeOrder, readyToBuy } from "./store.ts";

const HANG_MS = 20_000;
/** Stand for text that `JSON.stringify` cannot make. */
const RAW = {
  "(deep list)": `${"[".repeat(20_000)}${"]".repeat(20_000)}`,
  "(deep object)": `${'{"a":'.repeat(8000)}1${"}".repeat(8000)}`,
  "(infinity)": "1e999",
};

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

/** Resolves to the status and text of the answer. A stream is left after its headers. */
async function send(demo, name, input, token, file) {
  const [method, path] = addressOf(name, input).split(" ");
  const json = JSON.stringify(input.body)?.replace(/"(\((?:deep \w+|infinity)\))"/g, (_, mark) => RAW[mark]);
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const signal = AbortSignal.timeout(HANG_MS);
  try {
    const response = await fetch(`${demo.origin}/api/v1${path}`, { method, headers, body: file ?? json, signal });
    const isStream = response.headers.get("content-type") === "text/event-stream";
    return { status: response.status, text: isStream ? ((await response.body.cancel()) ?? "") : await response.text() };
  } catch (error) {
    return { status: 599, text: String(error.cause ?? error) };
  }
}

async function read(demo, name, token) {
  const answer = await demo.api(name, { token });
  return answer.status === 200 ? answer.body : undefined;
}

/** What makes a call succeed, so that a bad value beside it reaches the handler. */
async function knownFor(demo, { name }, caller) {
  const [method, pattern] = name.split(" ");
  const path = { list: "tickets", code: "US", pageName: "faq" };
  for (const { 1: member, index } of pattern.matchAll(/\{(id|\w+Id)\}/g)) {
    const list = await read(demo, addressOf(`GET ${pattern.slice(0, index - 1)}`, { path }), caller.token);
    path[member] = pattern.startsWith("/games/") ? 700 : list?.items?.[0]?.id;
  }
  const shown = method === "GET" ? undefined : await read(demo, addressOf(`GET ${pattern}`, { path }), caller.token);
  const first = shown?.items?.[0]?.id;
  const like = first ? await read(demo, `${addressOf(`GET ${pattern}`, { path })}/${first}`, caller.token) : shown;
  const usual = { ...PHOENIX, wager: 10, points: 100, quantity: 1, billing: BILLING, currentPassword: caller.password };
  // An address that the club would call is always its own.
  return { path, body: { ...usual, ...like, ...(pattern.includes("webhooks") && { url: demo.origin }) } };
}

async function callerFor(demo, { scheme }) {
  if (scheme === "key") return { token: demo.feedKey };
  if (scheme === "staffCookie") return demo.staff("admin");
  return (await clearedPlayers(demo, 1, { points: 1e6, tokens: 1e6 }))[0];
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
  const [{ settings }] = await demo.rows("select settings from club");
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
    if (call.scheme !== "staffCookie") continue;
    // An outage or a flag would hide the calls that follow.
    await demo.rows("update club set settings = $1", [settings]);
    await demo.club.rowChanged();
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
