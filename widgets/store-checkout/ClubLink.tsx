import type { ComponentProps, ReactNode } from "react";
import { clubOrigin } from "#shared/client/club-origin.ts";
import type { View } from "./props.ts";

/** A link to a page of the club's site, which a partner's page opens in a new tab. */
export function ClubLink({ view, path, ...link }: { view: View; path: string } & ComponentProps<"a">): ReactNode {
  if (view.initial) return <a href={path} {...link} />;
  return <a href={`${clubOrigin}${path}?lang=${view.language}`} target="_blank" rel="noopener" {...link} />;
}
