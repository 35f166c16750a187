import { Component, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import type { Mount } from "./define-element.ts";
import type { ElementDefinition } from "./element-definition.ts";
import { languageAt } from "./language-at.ts";
import { type Prerendered, type Widget, WidgetRoot } from "./widget.tsx";

/** Keeps a widget's fault from being thrown into its host. */
class Guard extends Component<{ onCrash(error: unknown): void; children: ReactNode }, { hasCrashed?: true }> {
  override componentDidCatch(error: unknown): void {
    this.setState({ hasCrashed: true }, () => this.props.onCrash(error));
  }

  override render(): ReactNode {
    return !this.state?.hasCrashed && this.props.children;
  }
}

const KEPT_EVENTS = ["keydown", "keypress", "keyup", "paste", "input", "mousedown", "pointerdown"];

/**
 * A host's shortcuts, carousels and copy guards spare fields, but see our element and not the field in it. So they
 * would take its keys and its focus. The host's dialogs still need Tab and Escape, unless one of ours is on top.
 */
function keepFromHost(event: Event): void {
  const { key, target } = event as KeyboardEvent & { target: Element };
  if (key ? !/Tab|Esc/.test(key) || target.closest("dialog") : target.closest("input,select")) event.stopPropagation();
}

export function mountOf<Element extends ElementDefinition, Text, Initial>(
  widget: Widget<Element, Text, Initial>,
): Mount {
  let spanish: Text | undefined;

  return (host, container, onCrash) => {
    const shadow = host.shadowRoot as ShadowRoot;
    const prerendered: Prerendered<Initial> = JSON.parse(container.dataset.root || "{}");
    const added = new Set<string>();
    let root: ReturnType<typeof createRoot> | undefined = createRoot(container);

    /** A host's content security policy allows constructed sheets. */
    function addStyles(css: string): void {
      if (added.has(css)) return;
      added.add(css);
      const sheet = new (host.ownerDocument.defaultView as typeof window).CSSStyleSheet();
      sheet.replaceSync(css);
      shadow.adoptedStyleSheets.push(sheet);
    }
    function emit(name: string, detail: unknown): void {
      host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }

    // Styles that are there already may be another build's, or have been refused by the host's policy.
    shadow.adoptedStyleSheets = [];
    shadow.querySelector("style")?.remove();
    addStyles(widget.styles);
    for (const name of KEPT_EVENTS) shadow.addEventListener(name, keepFromHost);

    return {
      async update() {
        // A move takes a dialog out of the top layer, and leaves it open.
        for (const dialog of shadow.querySelectorAll<HTMLDialogElement>("dialog[open]:not(:modal)")) {
          dialog.open = false;
          dialog.showModal();
        }
        if (languageAt(host) === "es") spanish ??= (await widget.spanish().catch(() => undefined))?.text;
        const text = languageAt(host) === "es" && spanish;
        const attributes = Object.keys(widget.element.attributes).map((name) => [name, host.getAttribute(name)]);
        root?.render(
          <Guard onCrash={onCrash}>
            <WidgetRoot
              {...prerendered}
              Component={widget.Component}
              theme={host.getAttribute("theme")}
              language={text ? "es" : "en"}
              text={text || widget.english}
              attributes={Object.fromEntries(attributes)}
              emit={emit}
              addStyles={addStyles}
            />
          </Guard>,
        );
      },
      unmount() {
        root?.unmount();
        root = undefined;
      },
    };
  };
}
