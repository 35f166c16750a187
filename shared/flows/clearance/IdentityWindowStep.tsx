import { ShieldCheck } from "lucide";
import { type MouseEvent, type ReactNode, useEffect } from "react";
import { call } from "../../client/call.ts";
import { clubOrigin } from "../../client/club-origin.ts";
import { openPopup } from "../../client/open-popup.ts";
import { problemIn } from "../../client/request.ts";
import { clearanceText } from "../../i18n/clearance.ts";
import { Button } from "../../ui/Button.tsx";
import { StepHeading } from "./StepHeading.tsx";
import type { StepProps } from "./show-step.tsx";

const POLL_MS = 2000;

/**
 * On a partner's page, which must never see personal details: they are typed in the club's own window.
 * An opener policy can cut that window off, so this page learns the outcome by asking the club.
 */
export function IdentityWindowStep({ language, finish }: StepProps): ReactNode {
  const text = clearanceText[language];
  const address = `${clubOrigin}/verify?lang=${language}&window`;

  useEffect(() => {
    const ask = (): void =>
      void call("GET /clearance", { query: { need: "identity" } }).then(
        () => finish(true),
        // The action is refused again, this time for sign-in.
        (error: unknown) => problemIn(error)?.key === "auth.required" && finish(true),
      );
    const timer = setInterval(() => document.hidden || ask(), POLL_MS);
    addEventListener("focus", ask);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", ask);
    };
  }, [finish]);

  /** Where a small window is blocked, the link opens a tab. */
  function openWindow(event: MouseEvent): void {
    if (openPopup(address, "players-club-verify", 520, 820)) event.preventDefault();
  }

  return (
    <>
      <StepHeading icon={ShieldCheck} title={text.identity.title}>
        {text.identity.body}
      </StepHeading>
      <div className="step-actions">
        <a className="button primary" part="button" href={address} target="_blank" rel="noopener" onClick={openWindow}>
          {text.identity.open}
        </a>
        <Button onClick={() => finish(false)}>{text.cancel}</Button>
      </div>
    </>
  );
}
