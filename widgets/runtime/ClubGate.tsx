import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { isClubSite } from "#shared/client/club-origin.ts";
import { startSession } from "#shared/client/session.ts";
import { type SessionState, sessionStore } from "#shared/client/session-store.ts";
import type { Session } from "#shared/contracts/account.ts";
import type { ClubInfo } from "#shared/contracts/club.ts";
import { resumeSignIn } from "#shared/flows/sign-in.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { WidgetText } from "#shared/i18n/widget/en.ts";
import type { PartnerScope } from "#shared/rules/partner-origin.ts";
import { Notice } from "#shared/ui/Notice.tsx";
import { brandColours } from "./brand-colours.ts";

export interface Membership {
  club: ClubInfo;
  session: Session | null;
}

interface ClubGateProps {
  scope: PartnerScope;
  language: Language;
  text: WidgetText;
  initial?: SessionState | undefined;
  knownClub?: ClubInfo | undefined;
  emit(name: "players-club-error", detail: { key: string }): void;
  children(membership: Membership): ReactNode;
}

let returningFromSignIn: Promise<unknown> | undefined;

/** Shows a widget once the club has answered and this page may use it. Otherwise it says why not. */
export function ClubGate({ scope, language, text, initial, knownClub, emit, children }: ClubGateProps): ReactNode {
  const state = useSyncExternalStore(
    sessionStore.subscribe,
    sessionStore.getState,
    () => initial ?? sessionStore.getState(),
  );
  const { session, isUnreachable } = state;
  const club = state.club ?? knownClub;
  // A page that has come back with a code is not a guest's, so it waits for the exchange.
  const [isSettled, setSettled] = useState(Boolean(initial ?? knownClub));
  useEffect(() => {
    startSession();
    returningFromSignIn ??= resumeSignIn().catch(console.error);
    void returningFromSignIn.then(() => setSettled(true));
  }, []);

  const scopes = club?.partnerScopes;
  const outage = club?.outage?.isActive && club.outage.notice[language];
  const isOpen = !club || outage || initial || isClubSite || scopes?.includes(scope);
  const refusal = isOpen ? null : scopes ? "partner.scopeMissing" : "partner.unregistered";
  const key = outage ? "club.outage" : refusal;
  useEffect(() => {
    if (key) emit("players-club-error", { key });
  }, [key, emit]);

  if (outage) return <Notice isError>{outage}</Notice>;
  if (refusal) return <Notice isError>{text[refusal]}</Notice>;
  if (!club && isUnreachable) return <Notice isError>{text.unreachable}</Notice>;
  if (!club || !isSettled) {
    return (
      <p className="loading" role="status">
        {text.loading}
      </p>
    );
  }
  return <div ref={brandColours(club)}>{children({ club, session })}</div>;
}
