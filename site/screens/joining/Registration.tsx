import { type ReactNode, useEffect, useRef, useState } from "react";
import type { AccountRules } from "#shared/contracts/joining.ts";
import type { Language } from "#shared/i18n/language.ts";
import { registrationText } from "#shared/i18n/registration.ts";
import { withNext } from "../../paths.ts";
import type { Places } from "../form/AddressFields.tsx";
import { useLeaveOnSignIn } from "../use-leave-on-sign-in.ts";
import { type Credentials, CredentialsStep } from "./CredentialsStep.tsx";
import { DetailsStep } from "./DetailsStep.tsx";
import { VerifyStep } from "./VerifyStep.tsx";

interface RegistrationProps {
  language: Language;
  rules: AccountRules;
  places: Places;
  inviteCode: string;
  /** Where to go once signed in. */
  next: string;
  isDemo: boolean;
}

/** Both forms stay in the page, so that going back loses nothing. */
export function Registration({ language, rules, places, inviteCode, next, isDemo }: RegistrationProps): ReactNode {
  const text = registrationText[language];
  const [step, setStep] = useState(0);
  const [credentials, setCredentials] = useState<Credentials | null>(null);
  const stepper = useRef<HTMLOListElement>(null);
  const signInPath = withNext("/login", next);
  useLeaveOnSignIn(next);

  useEffect(() => {
    if (credentials && step < 2) stepper.current?.querySelector<HTMLElement>("[aria-current]")?.focus();
  }, [step, credentials]);

  return (
    <>
      <ol ref={stepper} className="plain-list stepper" aria-label={text.progress}>
        {text.steps.map((name, place) => (
          <li key={name} tabIndex={-1} aria-current={place === step ? "step" : undefined} data-done={place < step}>
            {step === 1 && place === 0 ? (
              <button type="button" onClick={() => setStep(0)}>
                <span className="spoken">{text.back}: </span>
                {name}
              </button>
            ) : (
              name
            )}
          </li>
        ))}
      </ol>
      {step === 2 && credentials ? (
        <VerifyStep language={language} email={credentials.email} signInPath={signInPath} isDemo={isDemo} />
      ) : (
        <>
          <CredentialsStep
            {...{ language, rules, inviteCode }}
            hidden={step !== 0}
            onDone={(values) => {
              setCredentials(values);
              setStep(1);
            }}
          />
          <DetailsStep
            {...{ language, places, credentials }}
            canSkip={rules.canSkipDetails}
            hidden={step !== 1}
            onDone={() => setStep(2)}
          />
          <p className="aside">
            {text.member} <a href={signInPath}>{text.signIn}</a>
          </p>
        </>
      )}
    </>
  );
}
