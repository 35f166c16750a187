import { type ReactNode, useState } from "react";
import { helpText, SAMPLE_KINDS, type SampleKind } from "#shared/i18n/ticket-help.ts";
import type { TicketKind } from "#shared/rules/ticket-code.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Tabs } from "#shared/ui/Tabs.tsx";
import type { View } from "../props.ts";
import { ScratchSample, TerminalSample } from "./samples.tsx";

export { default as styles } from "./styles.css?inline";

/** Sample tickets of all four kinds, with their numbers marked. */
export function Help({ view, kind, onClose }: { view: View; kind: TicketKind; onClose(): void }): ReactNode {
  const [sample, setSample] = useState<SampleKind>(kind === "quickCard" ? "quickDraw" : kind);
  const text = helpText[view.language];
  return (
    <Dialog className="help" aria-labelledby="help-title" onClose={onClose}>
      <h2 id="help-title">{text.title}</h2>
      <Tabs
        panelId="sample"
        label={view.text.kindsLabel}
        keys={SAMPLE_KINDS}
        names={text.kinds}
        selected={sample}
        onSelect={setSample}
      />
      <div id="sample" role="tabpanel" aria-labelledby={`sample-${sample}`}>
        <svg viewBox="0 0 360 250" role="img" aria-label={text.picture}>
          {sample === "scratch" ? <ScratchSample text={text} /> : <TerminalSample kind={sample} text={text} />}
        </svg>
        <ol>
          {text.steps[sample].map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </div>
      <form method="dialog">
        <Button look="primary" type="submit">
          {text.close}
        </Button>
      </form>
    </Dialog>
  );
}
