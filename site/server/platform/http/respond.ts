import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { parseAccept } from "hono/utils/accept";
import { type Problem, REFUSAL_STATUS } from "#shared/contracts/refusals.ts";
import type { Language } from "#shared/i18n/language.ts";
import { refusalTitle } from "#shared/i18n/refusals/index.ts";
import type { Club } from "../club.ts";
import { isDatabaseAway } from "../database/is-database-away.ts";
import { outageRetrySeconds } from "../outage.ts";
import { Refusal } from "../refusal.ts";
import type { Exchange } from "./exchange.ts";

const COMPRESS_FROM_CHARACTERS = 1400;
const gzipAsync = promisify(gzip);

export function accepts(exchange: Exchange, encoding: string): boolean {
  return parseAccept(exchange.header("accept-encoding") ?? "").some(({ type, q }) => type === encoding && q > 0);
}

/** A text response, compressed when it would not fit one packet. No cache keeps it unless the headers say so. */
export async function respond(
  exchange: Exchange,
  status: number,
  headers: Record<string, string>,
  text: string,
): Promise<Response> {
  const all = { "cache-control": "no-store", ...headers };
  if (text.length < COMPRESS_FROM_CHARACTERS) return new Response(text || null, { status, headers: all });
  exchange.outgoing.appendHeader("vary", "Accept-Encoding");
  if (!accepts(exchange, "gzip")) return new Response(text, { status, headers: all });
  return new Response(await gzipAsync(text), { status, headers: { ...all, "content-encoding": "gzip" } });
}

/** Any failure as a problem. What is not a refusal is logged, and reveals nothing. */
export function problemOf(club: Club, error: unknown, language: Language): Problem {
  if (!(error instanceof Refusal)) {
    club.log.error({ err: error }, "a request failed");
    return problemOf(club, new Refusal(isDatabaseAway(error) ? "server.busy" : "server.error"), language);
  }
  const { key, facts } = error;
  return {
    key,
    title: refusalTitle(key, facts, language, club.settings.timeZone),
    status: REFUSAL_STATUS[key],
    ...facts,
  };
}

export function respondWithProblem(club: Club, exchange: Exchange, problem: Problem): Promise<Response> {
  const headers: Record<string, string> = { "content-type": "application/problem+json" };
  if (problem.status === 401) headers["www-authenticate"] = "Bearer";
  if (problem.key === "server.busy") headers["retry-after"] = "2";
  if (problem.key === "club.outage") headers["retry-after"] = String(outageRetrySeconds(club));
  if (problem.key === "request.rateLimited") headers["retry-after"] = "60";
  if (problem.lockedUntil) {
    headers["retry-after"] = String(Math.ceil((Date.parse(problem.lockedUntil) - club.now().getTime()) / 1000));
  }
  return respond(exchange, problem.status, headers, JSON.stringify(problem));
}
