// `players-club/elements`. The widgets' code still comes from the club, so it always matches the club's API.
import type { ElementOutline } from "../runtime/define-element.ts";
import { loadWidgets } from "../runtime/load-widgets.ts";

/** The build fills this in. */
declare const OUTLINES: ElementOutline[];

export function defineElements(club: string): void {
  const folder = new URL("/embed/v1/", club).href;
  if (typeof document !== "undefined") loadWidgets(folder, OUTLINES);
}
