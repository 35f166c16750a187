// `players-club/react/server`. The club renders each widget's inside, so that it matches the script that will
// take it over, and Lit's renderer writes that into the partner's page as a declarative shadow root.
import { createElement as createWithShadowRoot } from "@lit-labs/ssr-react";
import { html, LitElement } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { createElement, type ReactNode, use } from "react";
import { type RenderOnServer, ServerRendering } from "./widget-component.ts";

const FRESH_MS = 10_000;
const TIMEOUT_MS = 2000;

const markups = new Map<string, Promise<string | null>>();
/** Lit makes the element and renders it within one call, which this is set for. */
let markupInHand = "";

/** Null if the club is slow or away: the partner's page goes out all the same, and the browser draws the widget. */
function markupAt(url: string, origin: string): Promise<string | null> {
  const key = `${origin} ${url}`;
  let markup = markups.get(key);
  if (!markup) {
    markup = fetch(url, { headers: { origin }, signal: AbortSignal.timeout(TIMEOUT_MS) })
      .then((response) => {
        // Anything else is a proxy's page, which has no place in the partner's.
        const isMarkup = response.ok && response.headers.get("content-type")?.startsWith("text/plain");
        return isMarkup ? response.text() : null;
      })
      .catch(() => null);
    markups.set(key, markup);
    setTimeout(() => markups.delete(key), FRESH_MS).unref();
  }
  return markup;
}

function defineShell(tag: string): void {
  if (customElements.get(tag)) return;
  customElements.define(
    tag,
    class extends LitElement {
      override render(): unknown {
        return html`${unsafeHTML(markupInHand)}`;
      }
    },
  );
}

interface PrerenderProps {
  club: string;
  origin: string;
  lang?: string;
  children: ReactNode;
}

export function Prerender({ club, origin, lang = "en", children }: PrerenderProps): ReactNode {
  const pageOrigin = new URL(origin).origin;
  const render: RenderOnServer = (tag, attributes, rest) => {
    const url = new URL(`/embed/v1/prerendered/${tag.replace("players-club-", "")}`, club);
    url.search = `${new URLSearchParams({ lang, ...attributes })}`;
    const markup = use(markupAt(url.href, pageOrigin));
    if (!markup) return createElement(tag, { ...rest, ...attributes });
    defineShell(tag);
    markupInHand = markup;
    // Lit turns each prop that it is shown into text, so it is asked for the shadow root alone.
    const shadowRoot = (createWithShadowRoot(tag, null).props as { children: ReactNode }).children;
    return createElement(tag, { ...rest, ...attributes }, shadowRoot, rest.children as ReactNode);
  };
  return createElement(ServerRendering, { value: render }, children);
}
