import { quickDraw } from "#widgets/quick-draw/widget.ts";
import { defineWidget } from "#widgets/runtime/define-widget.tsx";

/** A browser gives the lock up whenever the page is hidden, and may refuse it to save power. */
function stayAwake(): void {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
stayAwake();
document.addEventListener("visibilitychange", stayAwake);

// A browser that has CSS nesting has all else that the widget needs.
const element = document.querySelector(`${quickDraw.element.tag}[game]`);
if (element && CSS.supports("selector(&)")) {
  defineWidget(quickDraw);
  element.replaceChildren();
}
