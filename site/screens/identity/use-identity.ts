import { useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import type { Identity } from "#shared/contracts/identity.ts";
import type { AccountRules } from "#shared/contracts/joining.ts";
import type { Profile } from "#shared/contracts/membership.ts";
import type { Language } from "#shared/i18n/language.ts";
import { placesFor } from "../../places-for.ts";
import type { Places } from "../form/AddressFields.tsx";

const POLL_MS = 5000;

/** What the form of details starts from. */
export interface Details {
  profile: Profile;
  rules: AccountRules;
  places: Places;
  onSaved(profile: Profile): void;
}

interface IdentityView {
  identity: Identity | undefined;
  details: Details | undefined;
  isUnreachable: boolean;
  show(identity: Identity): void;
  load(): void;
}

/** Loads where the player stands, and keeps asking while a verdict is awaited. */
export function useIdentity(language: Language): IdentityView {
  const [identity, show] = useState<Identity>();
  const [details, setDetails] = useState<Details>();
  const [isUnreachable, setUnreachable] = useState(false);
  const onSaved = (profile: Profile): void => setDetails((known) => known && { ...known, profile });

  async function read(): Promise<void> {
    const [standing, profile, rules] = await Promise.all([
      call("GET /me/identity", {}),
      call("GET /me/profile", {}),
      call("GET /account-rules", {}),
    ]);
    const places = await placesFor({ call, language }, profile.homeAddress?.country);
    setDetails({ profile, rules, places, onSaved });
    show(standing);
  }
  function load(): void {
    setUnreachable(false);
    read().catch(() => setUnreachable(true));
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(load, []);

  const isWaiting = ["inProgress", "manualEntry", "inReview"].includes(identity?.state ?? "");
  useEffect(() => {
    if (!isWaiting) return;
    const stop = new AbortController();
    // A poll that fails is followed by the next.
    const poll = (): void =>
      void call("GET /me/identity", {}).then(
        (next) => stop.signal.aborted || show(next),
        () => {},
      );
    const timer = setInterval(poll, POLL_MS);
    addEventListener("focus", poll, { signal: stop.signal });
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [isWaiting]);

  return { identity, details, isUnreachable, show, load };
}
