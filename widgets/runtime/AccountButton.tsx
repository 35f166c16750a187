import type { ReactNode } from "react";
import { signOut } from "#shared/client/session.ts";
import { signIn } from "#shared/flows/sign-in.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { WidgetText } from "#shared/i18n/widget/en.ts";
import { Button } from "#shared/ui/Button.tsx";

interface AccountButtonProps {
  isSignedIn: boolean;
  language: Language;
  text: WidgetText;
  /** Given an empty message as each attempt starts. */
  onFailure(message: string): void;
}

export function AccountButton({ isSignedIn, language, text, onFailure }: AccountButtonProps): ReactNode {
  function toggle(): void {
    onFailure("");
    (isSignedIn ? signOut() : signIn(language)).catch(() =>
      onFailure(isSignedIn ? text.signOutFailed : text.signInBlocked),
    );
  }
  return <Button onClick={toggle}>{isSignedIn ? text.signOut : text.signIn}</Button>;
}
