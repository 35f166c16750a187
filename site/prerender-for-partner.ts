import { propertyFor } from "#widgets/runtime/define-element.ts";
import { prerender } from "#widgets/runtime/prerender.tsx";
import { readBoard } from "./quick-draw-board.ts";
import type { PrerenderForPartner } from "./visit.ts";

type AnyWidget = Parameters<typeof prerender>[0];

const modules = import.meta.glob<Record<string, AnyWidget>>("../widgets/*/widget.ts", { eager: true });

export const prerenderForPartner: PrerenderForPartner = async (name, query, visit, clubOrigin) => {
  const widget = modules[`../widgets/${name}/widget.ts`]?.[propertyFor(name)];
  if (!widget) return null;
  const { club, language } = visit;
  const from = widget.element.scope ? { knownClub: club } : { initial: await readBoard(visit, query.game ?? "") };
  return prerender(widget, language, query, from, { clubOrigin, colours: club.colours });
};
