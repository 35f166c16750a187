import { useEffect } from "react";
import { startSession } from "#shared/client/session.ts";
import { sessionStore } from "#shared/client/session-store.ts";

/** Moves a guest's page on once they have signed in, in any tab. */
export function useLeaveOnSignIn(next: string): void {
  useEffect(() => {
    startSession();
    return sessionStore.subscribe(({ session }) => session && location.replace(next));
  }, [next]);
}
