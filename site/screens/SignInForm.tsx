import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { problemIn, request } from "#shared/client/request.ts";
import { startSession, tellOtherTabs } from "#shared/client/session.ts";
import { sessionStore } from "#shared/client/session-store.ts";
import type { Language } from "#shared/i18n/language.ts";
import { signInText } from "#shared/i18n/sign-in.ts";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Field } from "#shared/ui/Field.tsx";
import { Notice } from "#shared/ui/Notice.tsx";

export function SignInForm({ language, next }: { language: Language; next: string }): ReactNode {
  const text = signInText[language];
  const form = useRef<HTMLFormElement>(null);
  const isBusy = useRef(false);
  const [isFilled, setFilled] = useState(false);
  const [isRevealed, setRevealed] = useState(false);
  const [isEmailBad, setEmailBad] = useState(false);
  const [error, setError] = useState("");

  const field = (name: string): HTMLInputElement => form.current?.[name];
  const noteFilled = (): void => setFilled(Boolean(field("email").value && field("password").value));

  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => {
    // The player, or a password manager, may have been quicker than the script.
    noteFilled();
    startSession();
    return sessionStore.subscribe(({ session }) => session && location.replace(next));
  }, []);

  async function signIn(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy.current) return;
    const body = {
      email: field("email").value,
      password: field("password").value,
      rememberMe: field("rememberMe").checked,
    };
    setError("");
    if (!isEmailAddress(body.email)) {
      setEmailBad(true);
      return field("email").focus();
    }
    isBusy.current = true;
    try {
      await request("POST /session", { body }, { language });
      tellOtherTabs();
      location.replace(next);
    } catch (failure) {
      isBusy.current = false;
      setError(problemIn(failure)?.title ?? text.unreachable);
      field("password").select();
    }
  }

  return (
    <form ref={form} method="post" noValidate onInput={noteFilled} onSubmit={signIn}>
      {error && <Notice isError>{error}</Notice>}
      <Field
        name="email"
        type="email"
        label={text.email}
        autoComplete="username"
        required
        fault={isEmailBad && text.invalidEmail}
        onInput={() => setEmailBad(false)}
        onBlur={({ currentTarget: { value } }) => setEmailBad(value !== "" && !isEmailAddress(value))}
      />
      <div className="with-reveal">
        <Field
          name="password"
          type={isRevealed ? "text" : "password"}
          label={text.password}
          autoComplete="current-password"
          required
        >
          <Button look="quiet" aria-controls="password" onClick={() => setRevealed(!isRevealed)}>
            {isRevealed ? text.hide : text.show}
          </Button>
        </Field>
      </div>
      <label className="check">
        <input type="checkbox" name="rememberMe" />
        {text.rememberMe}
      </label>
      <Button look="primary" type="submit" disabled={!isFilled}>
        {text.submit}
      </Button>
    </form>
  );
}
