import { PHOENIX } from "./location.ts";
import { addressOf } from "./openapi.ts";
import { clearedPlayers } from "./rewards.ts";
import { BILLING } from "./store.ts";

const HANG_MS = 20_000;
/** Stand for text that `JSON.stringify` cannot make. */
export const RAW = {
  "(deep list)": `${"[".repeat(20_000)}${"]".repeat(20_000)}`,
  "(deep object)": `${'{"a":'.repeat(8000)}1${"}".repeat(8000)}`,
  "(infinity)": "1e999",
};

/** Resolves to the status and text of the answer. A stream is left after its headers. */
export async function send(demo, name, input, token, file) {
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

export async function read(demo, name, token) {
  const answer = await demo.api(name, { token });
  return answer.status === 200 ? answer.body : undefined;
}

/** What makes a call succeed, so that a bad value beside it reaches the handler. */
export async function knownFor(demo, { name }, caller) {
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

export async function callerFor(demo, { scheme }) {
  if (scheme === "key") return { token: demo.feedKey };
  if (scheme === "staffCookie") return demo.staff("admin");
  return (await clearedPlayers(demo, 1, { points: 1e6, tokens: 1e6 }))[0];
}

/** Resolves to a function that undoes changes to the settings, since an outage or a flag would hide the calls that follow. */
export async function keepSettings(demo) {
  const [{ settings }] = await demo.rows("select settings from club");
  return () => demo.rows("update club set settings = $1", [settings]).then(demo.club.rowChanged);
}
