import { hash } from "node:crypto";
import type { AstroGlobal } from "astro";

/** Lets the page's content security policy admit a style sheet that Astro did not write itself. */
export function allowStyle(page: Pick<AstroGlobal, "csp">, css: string): void {
  page.csp?.insertStyleHash(`sha256-${hash("sha256", css, "base64")}`);
}
