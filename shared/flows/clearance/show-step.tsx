import type { ComponentType } from "react";
import { createRoot } from "react-dom/client";
import type { Language } from "../../i18n/language.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Place } from "../with-clearance.ts";
import styles from "./styles.css?inline";

export interface StepProps {
  language: Language;
  onRefusal?: ((key: string) => void) | undefined;
  /** Closes the dialog, saying whether the player got through. */
  finish(isThrough: boolean): void;
}

/** Shows a step in a dialog. It has a shadow root of its own, so it looks the same in a widget and on the site. */
export function showStep(place: Place, Step: ComponentType<StepProps>, moreStyles = ""): Promise<boolean> {
  const { root, theme, language, onRefusal } = place;
  const host = document.createElement("div");
  host.setAttribute("exportparts", "dialog, button, notice");
  // In a widget, the club's colours are set one level inside the theme.
  const parent = root instanceof ShadowRoot ? (root.querySelector(".theme > div") ?? root) : document.body;
  const shadow = parent.appendChild(host).attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles + moreStyles);
  shadow.adoptedStyleSheets = [sheet];

  const view = createRoot(shadow.appendChild(document.createElement("div")));
  return new Promise((resolve) => {
    const finish = (isThrough: boolean): void => {
      // Closing, not only removing, gives the focus back.
      shadow.querySelector("dialog")?.close();
      view.unmount();
      host.remove();
      resolve(isThrough);
    };
    view.render(
      <div className="theme" data-theme={theme} lang={language}>
        <Dialog aria-labelledby="step-title" onClose={() => finish(false)}>
          <Step language={language} onRefusal={onRefusal} finish={finish} />
        </Dialog>
      </div>,
    );
  });
}
