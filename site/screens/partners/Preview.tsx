import { createElement, type ReactNode, useEffect, useRef, useState } from "react";
import type { PartnersText } from "#shared/i18n/partners.ts";
import { Tabs } from "#shared/ui/Tabs.tsx";
import type { Embed } from "./snippet.ts";

const definers = import.meta.glob("../../../widgets/*/define.ts");
const WIDTHS = ["full", "phone"] as const;

type PreviewProps = Pick<Embed, "attributes" | "properties"> & { text: PartnersText; name: string };

/** The real widget, with the builder's choices. */
export function Preview({ text, name, attributes, properties }: PreviewProps): ReactNode {
  const [width, setWidth] = useState<(typeof WIDTHS)[number]>("full");
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => void definers[`../../../widgets/${name}/define.ts`]?.().catch(console.error), [name]);
  // Through the object model, since the site's policy refuses a style attribute.
  useEffect(() => {
    const style = stage.current?.style;
    for (const [key, value] of Object.entries(properties)) style?.setProperty(key, value);
    return () => {
      for (const key of Object.keys(properties)) style?.removeProperty(key);
    };
  }, [properties]);

  return (
    <section className="panel preview" aria-labelledby="preview-title">
      <header>
        <h2 id="preview-title">{text.preview}</h2>
        <Tabs
          panelId="stage"
          label={text.preview}
          keys={WIDTHS}
          names={text.widths}
          selected={width}
          onSelect={setWidth}
        />
      </header>
      <div
        ref={stage}
        id="stage"
        className={width}
        role="tabpanel"
        aria-labelledby={`stage-${width}`}
        data-theme={attributes.theme}
      >
        {createElement(`players-club-${name}`, attributes)}
      </div>
    </section>
  );
}
