import type { IncomingMessage, ServerResponse } from "node:http";
import { type BlockList, isIP } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { parseAccept } from "hono/utils/accept";
import { parse, serialize } from "hono/utils/cookie";
import { LANGUAGES, type Language } from "#shared/i18n/language.ts";
import type { Config } from "../config.ts";

export type HonoEnv = { Bindings: HttpBindings };
export type HonoContext = Context<HonoEnv>;

export const SIGN_IN_COOKIE = "sign-in";
export const STAFF_COOKIE = "staff";

/** One request and its response, read straight from Node's objects: building a `Request` costs more than most calls do. */
export class Exchange {
  readonly incoming: IncomingMessage;
  readonly outgoing: ServerResponse;
  readonly #config: Config;

  constructor(context: HonoContext, config: Config) {
    this.incoming = context.env.incoming;
    this.outgoing = context.env.outgoing;
    this.#config = config;
  }

  header(name: string): string | undefined {
    return this.incoming.headers[name]?.toString();
  }

  /** The origin of the page that made the request, unless it is one of the club's own. */
  get foreignOrigin(): string | null {
    const { origin, host } = this.incoming.headers;
    if (!origin || origin === this.#config.publicOrigin) return null;
    return origin === `${this.#isHttps ? "https" : "http"}://${host}` ? null : origin;
  }

  get language(): Language {
    const wanted = parseAccept(this.header("accept-language") ?? "").map(({ type }) => type.slice(0, 2).toLowerCase());
    return wanted.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? "en";
  }

  /** The nearest address that is not one of our own proxies. Anything before it may be forged. */
  get address(): string {
    const { trustedProxies } = this.#config;
    const forwarded = trustedProxies ? (this.header("x-forwarded-for")?.split(",") ?? []) : [];
    let address = this.incoming.socket.remoteAddress ?? "";
    while (trustedProxies && isListed(trustedProxies, address)) {
      const previous = forwarded.pop()?.trim();
      if (!previous || !isIP(previous)) break;
      address = previous;
    }
    return address;
  }

  cookie(name: string): string | undefined {
    const fullName = this.#cookieName(name);
    return parse(this.header("cookie") ?? "", fullName)[fullName];
  }

  /** Without a lifetime, the cookie ends with the browser. */
  setCookie(name: string, value: string, maxAgeSeconds?: number): void {
    const options = {
      path: "/",
      httpOnly: true,
      sameSite: "Lax",
      secure: this.#isHttps,
      maxAge: maxAgeSeconds,
    } as const;
    this.outgoing.appendHeader("set-cookie", serialize(this.#cookieName(name), value, options));
  }

  clearCookie(name: string): void {
    this.setCookie(name, "", 0);
  }

  get #isHttps(): boolean {
    return this.#config.publicOrigin.startsWith("https:");
  }

  #cookieName(name: string): string {
    return `${this.#isHttps ? "__Host-" : ""}club-${name}`;
  }
}

function isListed(list: BlockList, address: string): boolean {
  return isIP(address) > 0 && list.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}
