const ANY_SITE = "https://club.invalid";

/** The path, query and fragment, if `target` names a page of this site and cannot be read as another site. */
export function sitePath(target: string | null | undefined): string | null {
  if (!target?.startsWith("/")) return null;
  // Parsed as a browser would, which takes `/\host` and `/<tab>/host` for `//host`.
  const url = URL.parse(target, ANY_SITE);
  if (url?.origin !== ANY_SITE || url.pathname.startsWith("//")) return null;
  return url.pathname + url.search + url.hash;
}

/** What staff may link to: an http(s) address, or a path of this site. */
export function isLink(target: string): boolean {
  return sitePath(target) !== null || /^https?:$/.test(URL.parse(target)?.protocol ?? "");
}
