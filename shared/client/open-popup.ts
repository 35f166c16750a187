/**
 * Null if pop-ups are blocked. A host that wraps `window.open` means to, and is obeyed. One that happens to declare a
 * global `open` has only hidden it, and `document.open` with three arguments is the same thing.
 */
export function openPopup(url: string, name: string, width: number, height: number): Window | null {
  const { value, configurable } = Object.getOwnPropertyDescriptor(window, "open") ?? {};
  const owner = configurable && typeof value === "function" ? window : document;
  return owner.open(url, name, `popup,width=${width},height=${height}`);
}
