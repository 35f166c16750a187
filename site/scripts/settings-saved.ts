const SAVED = "settings-saved";

/** Tells the rest of the page that a settings form has been stored. */
export function announceSaved(): void {
  dispatchEvent(new Event(SAVED));
}

/** Returns a function that stops listening. */
export function whenSaved(listener: () => void): () => void {
  addEventListener(SAVED, listener);
  return () => removeEventListener(SAVED, listener);
}
