import { Check } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { problemIn, request as send } from "#shared/client/request.ts";
import { signOut, startSession } from "#shared/client/session.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { AuthorizationRequest } from "#shared/contracts/partners.ts";
import { fragmentOf, IN_WINDOW } from "#shared/flows/sign-in-return.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { signInText } from "#shared/i18n/sign-in.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";

interface PartnerConsentProps {
  language: Language;
  email: string;
  partner: Answer<"GET /partner-authorizations">;
  request: AuthorizationRequest;
}

export function PartnerConsent({ language, email, partner, request }: PartnerConsentProps): ReactNode {
  const text = signInText[language];
  const [isAsking, setAsking] = useState(!partner.allowed);
  const [isReady, setReady] = useState(false);
  const [error, setError] = useState("");

  /** Either way, only the partner's registered origin can receive it. */
  function goBack(code: string): void {
    const answer = { state: request.state, code };
    if (opener && answer.state.startsWith(IN_WINDOW)) {
      opener.postMessage(answer, partner.origin);
      close();
    } else {
      location.replace(new URL(fragmentOf(answer), request.returnTo));
    }
  }

  async function authorize(): Promise<void> {
    const allow = isAsking ? partner.scopes : undefined;
    try {
      goBack((await send("POST /partner-authorizations", { body: { ...request, allow } }, { language })).code);
    } catch (failure) {
      if (problemIn(failure)?.key === "auth.required") return location.reload();
      setError(problemIn(failure)?.title ?? formText[language].unreachable);
      setAsking(true);
    }
  }

  function changePlayer(): void {
    signOut().then(
      () => location.reload(),
      () => setError(formText[language].unreachable),
    );
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => {
    setReady(true);
    startSession();
    if (partner.allowed) void authorize();
  }, []);

  if (!isAsking) return <h1>{text.returning(partner.name)}</h1>;
  return (
    <>
      <header>
        <h1>{text.asks(partner.name)}</h1>
        <p className="fine">
          {text.signedInAs(email)}
          <Button look="quiet" disabled={!isReady} onClick={changePlayer}>
            {text.notYou}
          </Button>
        </p>
      </header>
      <p>{text.willBeAbleTo(new URL(partner.origin).host)}</p>
      <ul className="plain-list scopes">
        {partner.scopes.map((scope) => (
          <li key={scope}>
            <Icon shape={Check} />
            {text.scopes[scope]}
          </li>
        ))}
      </ul>
      <p className="fine">{text.neverSees}</p>
      {error && <Notice isError>{error}</Notice>}
      <Button look="primary" disabled={!isReady} onClick={authorize}>
        {text.allow}
      </Button>
      <Button disabled={!isReady} onClick={() => goBack("")}>
        {text.cancel}
      </Button>
    </>
  );
}
