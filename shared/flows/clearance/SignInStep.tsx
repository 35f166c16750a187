import { LogIn } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { sessionStore } from "../../client/session-store.ts";
import { clearanceText } from "../../i18n/clearance.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { signIn } from "../sign-in.ts";
import { StepHeading } from "./StepHeading.tsx";
import type { StepProps } from "./show-step.tsx";

/** On a partner's page: waits while the player signs in, in the club's window. */
export function SignInStep({ language, finish }: StepProps): ReactNode {
  const text = clearanceText[language];
  const [isBlocked, setBlocked] = useState(false);
  const openWindow = (): void => void signIn(language).catch(() => setBlocked(true));

  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => {
    // Once the click that began this has worn off, a window needs another.
    if (navigator.userActivation?.isActive) openWindow();
    return sessionStore.subscribe(({ session }) => session && finish(true));
  }, []);

  return (
    <>
      <StepHeading icon={LogIn} title={text.signIn.title}>
        {text.signIn.body}
      </StepHeading>
      {isBlocked && <Notice isError>{text.signIn.blocked}</Notice>}
      <div className="step-actions">
        <Button look="primary" onClick={openWindow}>
          {text.signIn.open}
        </Button>
        <Button onClick={() => finish(false)}>{text.cancel}</Button>
      </div>
    </>
  );
}
