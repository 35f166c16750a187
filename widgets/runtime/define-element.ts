// The custom element itself, which holds no widget code. So it can keep a widget's place while that loads,
// say so when it cannot, and change to a newer build of it, although a tag can be defined only once.
import { failedText } from "#shared/i18n/widget/failed.ts";
import type { AttributeDefinition, ElementDefinition } from "./element-definition.ts";
import { languageAt } from "./language-at.ts";

export interface Mounted {
  update(): void;
  unmount(): void;
}

/** Starts a widget in its element. Old loaders meet new widgets here, so within `/embed/v1` this may only grow. */
export type Mount = (host: HTMLElement, container: HTMLElement, onCrash: (error: unknown) => void) => Mounted;

export type ElementOutline = Pick<ElementDefinition, "tag" | "heights"> & {
  attributes: Record<string, Partial<Pick<AttributeDefinition, "type" | "default">>>;
};

export const PHONE_BELOW_PX = 600;
const RETRY_MS = 10_000;

const onPage = new Set<() => void>();

export function refreshElements(): void {
  for (const refresh of onPage) refresh();
}

export const attributeNames = ({ attributes }: ElementOutline): string[] => [
  "lang",
  "theme",
  ...Object.keys(attributes),
];

export const propertyFor = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Does nothing if the tag is taken: a page may include our script twice. */
export function defineElement(outline: ElementOutline, load: () => Promise<Mount> | Mount): void {
  const { tag, attributes, heights } = outline;
  if (customElements.get(tag)) return;
  const names = attributeNames(outline);

  class WidgetElement extends HTMLElement {
    static observedAttributes = names;
    #shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    #container = this.#shadow.querySelector<HTMLElement>("[data-root]");
    #notice = document.createElement("p");
    #mount: Mount | undefined;
    #mounted: Mounted | undefined;
    #retry: ReturnType<typeof setTimeout> | undefined;

    #place(): HTMLElement {
      if (!this.#container) {
        this.#container = this.#shadow.appendChild(document.createElement("div"));
        this.#container.dataset.root = "";
        this.#container.style.minHeight = `${heights[this.#container.clientWidth < PHONE_BELOW_PX ? 0 : 1]}px`;
      }
      return this.#container;
    }

    #stop(): void {
      if (!this.#mounted) return;
      this.#mounted.unmount();
      this.#container?.remove();
      this.#container = null;
      this.#mount = this.#mounted = undefined;
    }

    #fail(error: unknown): void {
      console.error(error);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(this.#refresh, RETRY_MS);
      if (this.#mounted || this.#notice.parentNode) return;
      this.#notice.role = "alert";
      this.#notice.textContent = failedText[languageAt(this)];
      this.#place().prepend(this.#notice);
    }

    #refresh = async (): Promise<void> => {
      if (!this.isConnected) return;
      this.#place();
      try {
        const mount = await load();
        if (!this.isConnected) return;
        if (mount !== this.#mount) {
          this.#stop();
          this.#notice.remove();
          this.#mounted = mount(this, this.#place(), (error) => {
            this.#stop();
            this.#fail(error);
          });
          this.#mount = mount;
        }
        this.#mounted?.update();
      } catch (error) {
        this.#fail(error);
      }
    };

    connectedCallback(): void {
      // A property that was set before the script arrived hides ours.
      const self = this as Record<string, unknown>;
      for (const property of names.map(propertyFor)) {
        if (!Object.hasOwn(this, property)) continue;
        const value = self[property];
        delete self[property];
        self[property] = value;
      }
      onPage.add(this.#refresh);
      void this.#refresh();
    }

    disconnectedCallback(): void {
      onPage.delete(this.#refresh);
      // An element that is only being moved is back before this runs, and keeps its state.
      setTimeout(() => this.isConnected || this.#stop());
    }

    /** Style sheets do not follow an element into another document. */
    adoptedCallback(): void {
      this.#stop();
    }

    attributeChangedCallback(): void {
      void this.#refresh();
    }
  }

  for (const name of names) {
    Object.defineProperty(WidgetElement.prototype, propertyFor(name), {
      get(this: HTMLElement) {
        const value = this.getAttribute(name) || attributes[name]?.default;
        return attributes[name]?.type === "integer" ? Number(value) : (value ?? "");
      },
      set(this: HTMLElement, value: unknown) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, `${value}`);
      },
    });
  }
  customElements.define(tag, WidgetElement);
}
