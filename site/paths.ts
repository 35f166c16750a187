import type { Notice } from "./visit.ts";

/** A guest's page, which remembers where to go once they have signed in. */
export function withNext(path: string, next: string): string {
  return next === "/" ? path : `${path}?next=${encodeURIComponent(next)}`;
}

/** Leads to `next`, with a message in the bar. */
export function noticePath(notice: Notice, next = "/"): string {
  return `/redirect-back?${new URLSearchParams({ notice, next })}`;
}

export const SECURITY_PATH = "/settings/account-security";
