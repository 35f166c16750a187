// The script tag.
import type { ElementOutline } from "./runtime/define-element.ts";
import { type Chunks, loadWidgets } from "./runtime/load-widgets.ts";

/** The build fills these in. */
declare const OUTLINES: ElementOutline[];
declare const CHUNKS: Chunks;

// A module has no current script, and a host's <img name="currentScript"> takes its place.
const { currentScript } = document;
const script =
  currentScript instanceof HTMLScriptElement
    ? currentScript
    : (document.querySelector('script[src*="/embed/v1/loader.js"]') as HTMLScriptElement);

loadWidgets(new URL(".", script.src).href, OUTLINES, CHUNKS);
