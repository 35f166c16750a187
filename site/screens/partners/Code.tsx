import { Check, Copy } from "lucide";
import { type ReactNode, useRef, useState } from "react";
import type { PartnersText } from "#shared/i18n/partners.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Tabs } from "#shared/ui/Tabs.tsx";
import { type Embed, policyFor, SNIPPET_FORMATS, type SnippetFormat, snippet } from "./snippet.ts";

export function Code({ text, embed }: { text: PartnersText; embed: Embed }): ReactNode {
  const [format, setFormat] = useState<SnippetFormat>("html");
  const [last, setLast] = useState<{ code: string; isCopied: boolean }>();
  const block = useRef<HTMLPreElement>(null);
  const code = snippet(format, embed);
  const isCopied = last?.code === code ? last.isCopied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setLast({ code, isCopied: true });
    } catch {
      getSelection()?.selectAllChildren(block.current as Node);
      setLast({ code, isCopied: false });
    }
  }

  return (
    <section className="panel snippet">
      <header>
        <h2>{text.paste}</h2>
        <Tabs
          panelId="code"
          label={text.paste}
          keys={SNIPPET_FORMATS}
          names={text.formats}
          selected={format}
          onSelect={setFormat}
        />
      </header>
      <div id="code" role="tabpanel" aria-labelledby={`code-${format}`}>
        <p className="fine">{text.formatHints[format]}</p>
        <pre ref={block}>{code}</pre>
      </div>
      <div className="actions">
        <Button look="primary" onClick={copy}>
          <Icon shape={isCopied ? Check : Copy} />
          {text.copy}
        </Button>
        <p role="status">{isCopied === undefined ? "" : isCopied ? text.copied : text.copyFailed}</p>
      </div>
      <details>
        <summary>{text.policy}</summary>
        <pre>{policyFor(embed.clubOrigin).join(";\n")}</pre>
      </details>
    </section>
  );
}
