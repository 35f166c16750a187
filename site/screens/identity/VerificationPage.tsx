import { type ReactNode, useState } from "react";
import { identityText } from "#shared/i18n/identity.ts";
import type { Language } from "#shared/i18n/language.ts";
import { Notice } from "#shared/ui/Notice.tsx";
import { Verification } from "./Verification.tsx";

interface VerificationPageProps {
  language: Language;
  /** Where to go afterwards. Null in the window that a partner's page opened. */
  next: string | null;
}

export function VerificationPage({ language, next }: VerificationPageProps): ReactNode {
  const [isFinished, setFinished] = useState(false);
  function finish(): void {
    // A browser may refuse to close a window that an opener policy has cut off.
    setFinished(!next);
    if (next) location.assign(next);
    else close();
  }
  return isFinished ? (
    <Notice>{identityText[language].closeWindow}</Notice>
  ) : (
    <Verification language={language} finish={finish} />
  );
}
