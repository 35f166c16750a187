import { useEffect } from "react";
import { call } from "#shared/client/call.ts";
import type { Sweepstakes } from "#shared/contracts/sweepstakes.ts";
import { type Asked, useAnswer } from "../../runtime/use-answer.ts";
import type { EntryView } from "./EntryPanel.tsx";

/** Asks again when the player changes, and when they come back from another tab, where they may have entered. */
export function useSweepstakes({ session, language }: EntryView, id: number, first?: Sweepstakes): Asked<Sweepstakes> {
  const asked = useAnswer(
    `${id} ${session?.playerTag}`,
    () => call("GET /sweepstakes/{id}", { params: { id } }, { language }),
    first,
  );
  useEffect(() => {
    addEventListener("focus", asked.reload);
    return () => removeEventListener("focus", asked.reload);
  }, [asked.reload]);
  return asked;
}
