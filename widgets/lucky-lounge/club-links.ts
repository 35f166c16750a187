import { clubOrigin } from "#shared/client/club-origin.ts";
import type { View } from "./props.ts";

export function onClub({ initial }: View, path: string): string {
  return initial || !path.startsWith("/") ? path : clubOrigin + path;
}

/** From a partner's page, the club's own pages open in another tab. */
export function linkTo(view: View, path: string): { href: string; target?: string } {
  return view.initial ? { href: path } : { href: `${onClub(view, path)}?lang=${view.language}`, target: "_blank" };
}
