import { type ReactNode, useEffect, useState } from "react";
import { interrupted } from "#shared/flows/with-clearance.ts";
import { useOnDemand } from "../runtime/use-on-demand.ts";
import { SweepstakesCards } from "./Cards.tsx";
import type { View } from "./props.ts";
import type { Interrupted } from "./sweepstakes/EntryPanel.tsx";

/** The cards and, on a partner's page, the dialog that one opens. */
export function Sweepstakes({ view, onError }: { view: View; onError(message: string): void }): ReactNode {
  const [chosen, setChosen] = useState<{ id: number; way?: Interrupted["way"] } | null>(null);
  const loaded = useOnDemand(
    () => import("./sweepstakes/SweepstakesDialog.tsx"),
    chosen,
    view.addStyles,
    () => onError(view.text.failed),
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: on arrival only, which is how a sign-in that left the page ends
  useEffect(() => {
    if (view.session && !view.initial) setChosen(interrupted<Interrupted>("sweepstakes"));
  }, []);

  function close(): void {
    setChosen(null);
    view.reload();
  }

  return (
    <>
      <SweepstakesCards view={view} onChoose={(id) => setChosen({ id })} />
      {loaded && chosen && <loaded.SweepstakesDialog view={view} id={chosen.id} resumed={chosen.way} onClose={close} />}
    </>
  );
}
