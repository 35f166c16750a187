import { pathToFileURL } from "node:url";
import type { Calls } from "#shared/contracts/index.ts";
import { calls } from "#shared/contracts/index.ts";
import { LANGUAGES, type Language, languageOf } from "#shared/i18n/language.ts";
import { sitePath } from "#shared/rules/site-path.ts";
import { noticePath, withNext } from "#site/paths.ts";
import { findRoute, GAME_UNAVAILABLE, signInPath } from "#site/routes.ts";
import { isNotice, type PrerenderForPartner, type RenderPage, type Visit } from "#site/visit.ts";
import { robots, sitemap } from "./pages/crawlers.ts";
import { guestCache, isSharedAddress, type Page } from "./pages/guest-cache.ts";
import type { Club } from "./platform/club.ts";
import { checkAccess, identifyCaller } from "./platform/http/access.ts";
import type { Caller, Credentials } from "./platform/http/caller.ts";
import { PAGE_WEIGHT, withinCapacity } from "./platform/http/capacity.ts";
import { Exchange, type HonoContext, SIGN_IN_COOKIE, STAFF_COOKIE } from "./platform/http/exchange.ts";
import { type Handlers, parseInput } from "./platform/http/handler.ts";
import { openApiDocument } from "./platform/http/openapi.ts";
import { problemOf, respond } from "./platform/http/respond.ts";
import { isInOutage, outageRetrySeconds } from "./platform/outage.ts";
import { distPath } from "./platform/package-files.ts";

type BuiltSite = { render: RenderPage; prerenderForPartner: PrerenderForPartner };

const PRERENDERED = "/embed/v1/prerendered/";
const HTML = "text/html; charset=utf-8";
const LANGUAGE_COOKIE = "language";
const NOTICE_COOKIE = "notice";
const BUSY_SECONDS = "5";
const YEAR_SECONDS = 365 * 86_400;

/** `?lang=` chooses, a cookie remembers the choice, and before that the browser's preference serves. */
export function languageFor(exchange: Exchange, url: URL): Language {
  const known = (tag: string | null | undefined): Language | undefined => LANGUAGES.find((each) => each === tag);
  const chosen = known(url.searchParams.get("lang"));
  if (chosen) exchange.setCookie(LANGUAGE_COOKIE, chosen, YEAR_SECONDS);
  return chosen ?? known(exchange.cookie(LANGUAGE_COOKIE)) ?? exchange.language;
}

/** The message for the bar, which is shown once. */
function takeNotice(exchange: Exchange, caller: Caller | null): Visit["notice"] {
  const notice = exchange.cookie(NOTICE_COOKIE);
  if (notice) exchange.clearCookie(NOTICE_COOKIE);
  const hasLapsed = !caller && Boolean(exchange.cookie(SIGN_IN_COOKIE));
  if (hasLapsed) exchange.clearCookie(SIGN_IN_COOKIE);
  if (isNotice(notice)) return notice;
  return hasLapsed ? "signInEnded" : null;
}

/** Where this request should go instead, if anywhere. */
function detour(exchange: Exchange, url: URL, isSignedIn: boolean): string | null {
  const next = sitePath(url.searchParams.get("next"));
  if (url.pathname === "/redirect-back") {
    const notice = url.searchParams.get("notice");
    if (isNotice(notice)) exchange.setCookie(NOTICE_COOKIE, notice, 60);
    return next && !next.startsWith("/redirect-back") ? next : "/";
  }
  if (/^\/media\/?$/.test(url.pathname)) return "/media/about_us";
  if (/^\/games-(quick-)?draw\/?$/.test(url.pathname)) return GAME_UNAVAILABLE;
  const [, lacksId] = /^\/lucky-lounge\/(game|reward)\/?$/.exec(url.pathname) ?? [];
  if (lacksId) return noticePath(lacksId === "game" ? "gameUnavailable" : "rewardUnavailable", "/lucky-lounge");
  if (url.pathname === "/activated") return noticePath("activated", "/login");
  const access = findRoute(url.pathname)?.access;
  if (access === "player" && !isSignedIn) return signInPath(url.pathname + url.search);
  return access === "guest" && isSignedIn ? (next ?? "/") : null;
}

interface PageRenderer {
  visitOf(exchange: Exchange, caller: Caller | null, language: Language, notice: Visit["notice"]): Promise<Visit>;
  renderPage(address: string, visit: Visit): Promise<Page>;
  prerenderForPartner: PrerenderForPartner;
}

/** Has Astro render pages, with no guard and no cache. */
export async function pageRenderer(club: Club, handlers: Handlers<Calls>): Promise<PageRenderer> {
  const { render, prerenderForPartner }: BuiltSite = await import(pathToFileURL(distPath("site/entry.mjs")).href);
  let openApi: object | undefined;
  const { publicOrigin } = club.config;

  async function visitOf(
    exchange: Exchange,
    caller: Caller | null,
    language: Language,
    notice: Visit["notice"],
  ): Promise<Visit> {
    const call: Visit["call"] = async (name, input) => {
      checkAccess(club, calls[name], caller);
      const request = { ...parseInput(calls[name], input), club, caller, exchange, idempotency: null };
      return handlers[name](request as never) as never;
    };
    const [info, session, me] = await Promise.all([
      call("GET /club", {}),
      caller && call("GET /session", {}),
      caller && call("GET /me", {}),
    ]);
    return {
      language,
      club: info,
      session,
      me,
      staff: null,
      now: club.now().toISOString(),
      notice,
      call,
      openApi: () => (openApi ??= openApiDocument("/api/v1", calls)),
      problemOf: (error) => problemOf(club, error, language),
    };
  }

  async function renderPage(address: string, visit: Visit): Promise<Page> {
    const page = await render(new Request(publicOrigin + address), visit);
    // Astro's length is that of the page before compression.
    const { "content-length": _, ...headers } = Object.fromEntries(page.headers);
    return { status: page.status, headers: { ...headers, "content-type": HTML }, text: await page.text() };
  }

  return { visitOf, renderPage, prerenderForPartner };
}

/** Guards each page by the route table, then has Astro render it. Pages get their data from the API's own handlers. */
export async function sitePages(
  club: Club,
  handlers: Handlers<Calls>,
  credentials: Credentials,
): Promise<(context: HonoContext) => Promise<Response>> {
  const { visitOf, renderPage, prerenderForPartner } = await pageRenderer(club, handlers);
  const { publicOrigin } = club.config;
  const shared = guestCache(club);

  function outagePage(exchange: Exchange, language: Language): Promise<Response> {
    const seconds = String(outageRetrySeconds(club));
    exchange.outgoing.setHeader("retry-after", seconds).setHeader("refresh", seconds);
    return shared(exchange, `outage ${language}`, async () =>
      renderPage("/503", await visitOf(exchange, null, language, null)),
    );
  }

  function sitemapPage(exchange: Exchange): Promise<Response> {
    return shared(exchange, "sitemap", async () => {
      const text = await sitemap(publicOrigin, await visitOf(exchange, null, "en", null));
      return { status: 200, headers: { "content-type": "application/xml" }, text };
    });
  }

  async function consolePage(exchange: Exchange, address: string, language: Language): Promise<Response> {
    const caller = await identifyCaller(club, credentials, exchange, false, STAFF_COOKIE);
    if (caller?.kind !== "staff") return respond(exchange, 302, { location: withNext("/staff/sign-in", address) }, "");
    const staff = await handlers["GET /staff/session"]({ club, caller } as never);
    const { status, headers, text } = await renderPage(address, {
      ...(await visitOf(exchange, null, language, null)),
      staff,
    });
    return respond(exchange, status, headers, text);
  }

  /** As text, so that no browser shows it as a page of the club's. The `Origin` header says which partner asks. */
  async function prerenderedWidget(exchange: Exchange, { pathname, searchParams }: URL): Promise<Response> {
    const visit = await visitOf(exchange, null, languageOf(searchParams.get("lang")), null);
    const name = pathname.slice(PRERENDERED.length);
    const markup = await prerenderForPartner(name, Object.fromEntries(searchParams), visit, publicOrigin);
    return respond(exchange, markup ? 200 : 404, { "content-type": "text/plain; charset=utf-8" }, markup ?? "");
  }

  async function pageAt(exchange: Exchange, url: URL, language: Language): Promise<Response> {
    if (url.pathname.startsWith(PRERENDERED))
      return withinCapacity(() => prerenderedWidget(exchange, url), PAGE_WEIGHT);
    const route = findRoute(url.pathname);
    if (!route?.duringOutage && isInOutage(club)) return outagePage(exchange, language);
    if (url.pathname === "/sitemap.xml") return sitemapPage(exchange);
    if (route?.access === "staff") return consolePage(exchange, url.pathname + url.search, language);

    const identified = await identifyCaller(club, credentials, exchange, false);
    const caller = identified?.kind === "player" && !identified.partner ? identified : null;
    const location = detour(exchange, url, caller !== null);
    if (location) return respond(exchange, 302, { location }, "");

    const notice = takeNotice(exchange, caller);
    const renderAt = (address: string): Promise<Page> =>
      withinCapacity(async () => {
        const visit = await visitOf(exchange, caller, language, notice);
        const isFound = route && (!route.flag || (visit.session ?? visit.club).flags.includes(route.flag));
        return renderPage(isFound ? address : "/404", visit);
      }, PAGE_WEIGHT);
    const isPlainGuest = !caller && !notice && !exchange.foreignOrigin;
    if (isPlainGuest && route && !route.neverCached && isSharedAddress(url)) {
      return shared(exchange, `${language} ${url.pathname}`, () => renderAt(url.pathname));
    }
    const { status, headers, text } = await renderAt(url.pathname + url.search);
    return respond(exchange, status, headers, text);
  }

  return async (context) => {
    const exchange = new Exchange(context, club.config);
    const url = new URL(context.req.url);
    if (url.pathname === "/robots.txt") return context.text(robots(publicOrigin));
    const language = languageFor(exchange, url);
    return pageAt(exchange, url, language).catch((error: unknown) => {
      // Plain text costs nothing to make, and the browser asks again by itself.
      const { status, title } = problemOf(club, error, language);
      const again = status === 503 && { "retry-after": BUSY_SECONDS, refresh: BUSY_SECONDS };
      return respond(exchange, status, { "content-type": "text/plain; charset=utf-8", ...again }, title);
    });
  };
}
