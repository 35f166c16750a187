import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { changesSeen } from "../platform/cache.ts";
import type { Club } from "../platform/club.ts";
import type { Exchange } from "../platform/http/exchange.ts";
import { accepts } from "../platform/http/respond.ts";

/** Bounds how late a page shows what no event announces, such as a slide's scheduled start. */
const PAGE_LIFE_MS = 5000;
/** A page, or the outage notice. A failure is tried afresh. */
const KEPT_STATUSES = [200, 503];
/** Parameters that never change a page, beyond choosing its language. */
const INERT_PARAMETER = /^(lang|utm_\w+|fbclid|gclid)$/;

export interface Page {
  status: number;
  headers: Record<string, string>;
  text: string;
}

interface Copy extends Omit<Page, "text"> {
  bodies: Record<"br" | "gzip" | "identity", Buffer<ArrayBuffer>>;
}

/** Whether every guest gets the same page at this address. A query may hold a secret, such as a mailed key. */
export function isSharedAddress(url: URL): boolean {
  return !url.search || [...url.searchParams.keys()].every((name) => INERT_PARAMETER.test(name));
}

async function copyOf({ status, headers, text }: Page): Promise<Copy> {
  const identity = Buffer.from(text);
  const [br, gzipped] = await Promise.all([
    promisify(brotliCompress)(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
    promisify(gzip)(identity),
  ]);
  return { status, headers: { ...headers, "cache-control": "no-store" }, bodies: { br, gzip: gzipped, identity } };
}

/**
 * Keeps rendered, compressed pages for guests. Requests that arrive during a rendering share it. The caller must
 * give it nothing that depends on more than the key.
 */
export function guestCache(
  club: Club,
  maxBytes = 32_000_000,
): (exchange: Exchange, key: string, render: () => Promise<Page>) => Promise<Response> {
  const copies = new LRUCache<string, Copy>({
    maxSize: maxBytes,
    sizeCalculation: ({ bodies }, key) =>
      key.length + bodies.br.length + bodies.gzip.length + bodies.identity.length + 1,
    ttl: PAGE_LIFE_MS,
  });
  // Replaced at each change, so that a rendering which began before it is neither joined nor kept.
  let renderings = new Map<string, Promise<Copy>>();
  let seen = { settings: club.settings, changes: changesSeen(club) };

  function dropIfChanged(): void {
    if (seen.settings === club.settings && seen.changes === changesSeen(club)) return;
    seen = { settings: club.settings, changes: changesSeen(club) };
    renderings = new Map();
    copies.clear();
  }

  async function renderOnce(key: string, render: () => Promise<Page>): Promise<Copy> {
    const underWay = renderings;
    const joined = underWay.get(key);
    if (joined) return joined;
    const rendering = render().then(copyOf);
    underWay.set(key, rendering);
    const copy = await rendering.finally(() => underWay.delete(key));
    if (KEPT_STATUSES.includes(copy.status) && underWay === renderings) copies.set(key, copy);
    return copy;
  }

  return async (exchange, key, render) => {
    dropIfChanged();
    const { status, headers, bodies } = copies.get(key) ?? (await renderOnce(key, render));
    const encoding = (["br", "gzip"] as const).find((name) => accepts(exchange, name));
    return new Response(bodies[encoding ?? "identity"], {
      status,
      headers: { ...headers, vary: "Accept-Encoding", ...(encoding && { "content-encoding": encoding }) },
    });
  };
}
