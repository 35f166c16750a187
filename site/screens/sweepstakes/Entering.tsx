import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { startSession } from "#shared/client/session.ts";
import { sessionStore } from "#shared/client/session-store.ts";
import type { Sweepstakes } from "#shared/contracts/sweepstakes.ts";
import { interrupted } from "#shared/flows/with-clearance.ts";
import { EntryPanel, type EntryView, type Interrupted } from "#widgets/lucky-lounge/sweepstakes/EntryPanel.tsx";
import { useSweepstakes } from "#widgets/lucky-lounge/sweepstakes/use-sweepstakes.ts";

export function Entering({ first, ...initial }: EntryView & { first: Sweepstakes }): ReactNode {
  const session = useSyncExternalStore(
    sessionStore.subscribe,
    () => sessionStore.getState().session,
    () => initial.session,
  );
  const view = { ...initial, session };
  const { value = first, reload } = useSweepstakes(view, first.id, first);
  const [resumed, setResumed] = useState<Interrupted["way"]>();

  // biome-ignore lint/correctness/useExhaustiveDependencies: on arrival only, which is how a sign-in ends
  useEffect(() => {
    startSession();
    const before = session && interrupted<Interrupted>("sweepstakes");
    if (before?.id === first.id) setResumed(before.way);
  }, []);

  return <EntryPanel {...{ view, resumed, reload }} sweepstakes={value} isOnItsPage />;
}
