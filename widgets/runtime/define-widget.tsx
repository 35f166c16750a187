import { createRoot, type Root } from "react-dom/client";
import { languageOf } from "#shared/i18n/language.ts";
import type { ElementDefinition } from "./element-definition.ts";
import { type Widget, WidgetRoot } from "./widget.tsx";

const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets are shared between elements, and a host's content security policy allows them. */
function adopt(shadow: ShadowRoot, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
}

const propertyFor = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Registers a widget as a custom element, unless its tag is taken: a page may include our script twice. */
export function defineWidget<Element extends ElementDefinition, Text, Initial>(
  widget: Widget<Element, Text, Initial>,
): void {
  const { tag, attributes } = widget.element;
  if (customElements.get(tag)) return;
  const names = ["lang", "theme", ...Object.keys(attributes)];
  let spanish: Text | undefined;

  class WidgetElement extends HTMLElement {
    static observedAttributes = names;
    #shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    #container = this.#shadow.querySelector<HTMLElement>("[data-root]");
    #initial: Initial | undefined = JSON.parse(this.#container?.dataset.root || "null") ?? undefined;
    #root: Root | undefined;

    #addStyles = (css: string): void => adopt(this.#shadow, css);
    #emit = (name: string, detail: unknown): void => {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    };

    connectedCallback(): void {
      // A property that was set before the script arrived hides ours.
      const self = this as Record<string, unknown>;
      for (const property of names.map(propertyFor).filter((name) => Object.hasOwn(this, name))) {
        const value = self[property];
        delete self[property];
        self[property] = value;
      }
      if (!this.#container) {
        this.#addStyles(widget.styles);
        this.#container = this.#shadow.appendChild(document.createElement("div"));
        this.#container.dataset.root = "";
      }
      this.#root ??= createRoot(this.#container);
      void this.#render();
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back before this runs, and keeps its state.
      setTimeout(() => {
        if (this.isConnected) return;
        this.#root?.unmount();
        this.#root = this.#initial = undefined;
      });
    }

    attributeChangedCallback(): void {
      void this.#render();
    }

    async #render(): Promise<void> {
      const wantsSpanish = (): boolean =>
        languageOf(this.lang || this.closest("[lang]")?.getAttribute("lang")) === "es";
      if (wantsSpanish()) spanish ??= (await widget.spanish().catch(() => undefined))?.text;
      const text = wantsSpanish() && spanish;
      this.#root?.render(
        <WidgetRoot
          Component={widget.Component}
          theme={this.getAttribute("theme")}
          language={text ? "es" : "en"}
          text={text || widget.english}
          attributes={Object.fromEntries(names.map((name) => [name, this.getAttribute(name)])) as never}
          emit={this.#emit}
          addStyles={this.#addStyles}
          initial={this.#initial}
        />,
      );
    }
  }

  // `lang` is already a property of every element.
  for (const name of names.slice(1)) {
    Object.defineProperty(WidgetElement.prototype, propertyFor(name), {
      get(this: HTMLElement) {
        const value = this.getAttribute(name) || attributes[name]?.default;
        return attributes[name]?.type === "integer" ? Number(value) : value;
      },
      set(this: HTMLElement, value: unknown) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
  customElements.define(tag, WidgetElement);
}
