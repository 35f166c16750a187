import { lookup } from "node:dns";
import * as http from "node:http";
import * as https from "node:https";
import type { BlockList, LookupFunction } from "node:net";
import type { TLSSocket } from "node:tls";
import type { DeliveryFault } from "#shared/contracts/webhooks.ts";
import { whyAddressRefused, whyUrlRefused } from "./address-rule.ts";

export const POST_TIMEOUT_MS = 15_000;
/** An answer's body is never used. A short one is read only so that its connection can serve again. */
const MOST_BYTES_READ = 65_536;
/** Under the five seconds after which many servers close an idle connection. */
const IDLE_MS = 4000;

export type PostOutcome =
  | { answerStatus: number; fault: null; retryAfter: string | undefined }
  | { answerStatus: null; fault: DeliveryFault; retryAfter?: undefined };

export interface Poster {
  /** Never throws, and follows no redirect. */
  post(url: URL, headers: Record<string, string>, body: string): Promise<PostOutcome>;
  /** Ends the posts that are under way. */
  close(): void;
}

/** The socket connects to the very addresses that were judged, so a name cannot change its answer in between. */
function guardedLookup(isHttps: boolean, allowed: BlockList | undefined): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(Object.assign(error, { fault: "unknownHost" }), []);
      const faults = found.map(({ address }) => whyAddressRefused(address, isHttps, allowed));
      const permitted = found.filter((_, place) => !faults[place]);
      if (permitted.length > 0) return done(null, permitted);
      done(Object.assign(new Error("The address is refused."), { fault: faults[0] }), []);
    });
}

function faultOf(error: Error & { fault?: DeliveryFault }, request: http.ClientRequest): DeliveryFault {
  if (error.name === "AbortError") return "timeout";
  return error.fault ?? ((request.socket as TLSSocket | null)?.authorizationError ? "certificate" : "unreachable");
}

/** It has agents of its own, so it never takes a connection, or a proxy, that was not judged. */
export function guardedPoster(allowed: BlockList | undefined, timeoutMs = POST_TIMEOUT_MS): Poster {
  // With `autoSelectFamily`, a lookup always answers with a list.
  const options = { keepAlive: true, timeout: IDLE_MS, autoSelectFamily: true };
  const plain = new http.Agent({ ...options, lookup: guardedLookup(false, allowed) });
  const secure = new https.Agent({ ...options, lookup: guardedLookup(true, allowed) });

  return {
    async post(url, headers, body) {
      // An IP address in the URL is connected to with no lookup.
      const fault = whyUrlRefused(url, allowed);
      if (fault) return { answerStatus: null, fault };

      const [client, agent] = url.protocol === "https:" ? [https, secure] : [http, plain];
      const request = client.request(url, { method: "POST", agent, headers, signal: AbortSignal.timeout(timeoutMs) });
      return new Promise((resolve) => {
        let outcome: PostOutcome | undefined;
        request.on("response", (answer) => {
          outcome = { answerStatus: answer.statusCode ?? 0, fault: null, retryAfter: answer.headers["retry-after"] };
          let bytes = 0;
          answer.on("data", (chunk: Buffer) => {
            bytes += chunk.length;
            if (bytes > MOST_BYTES_READ) answer.destroy();
          });
        });
        request.on("error", (error) => {
          outcome ??= { answerStatus: null, fault: faultOf(error, request) };
        });
        request.on("close", () => resolve(outcome ?? { answerStatus: null, fault: "unreachable" }));
        request.end(body);
      });
    },
    close() {
      plain.destroy();
      secure.destroy();
    },
  };
}
