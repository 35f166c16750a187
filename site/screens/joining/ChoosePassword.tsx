import { CircleCheck } from "lucide";
import { type ReactNode, useState } from "react";
import { request } from "#shared/client/request.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { recoveryText } from "#shared/i18n/recovery.ts";
import { Form, Submit } from "../form/Form.tsx";
import { NewPassword, type NewPasswordName, newPasswordFaults } from "../form/NewPassword.tsx";
import { Username } from "../form/PasswordField.tsx";
import { useForm } from "../form/use-form.ts";
import { Outcome } from "../Outcome.tsx";

const CALL_FOR = { password: "POST /password-resets/finish", reactivation: "POST /reactivations/finish" } as const;

interface ChoosePasswordProps {
  language: Language;
  purpose: keyof typeof CALL_FOR;
  mailedKey: string;
  email: string;
  maxLength: number;
}

export function ChoosePassword({
  language,
  purpose,
  mailedKey: key,
  email,
  maxLength,
}: ChoosePasswordProps): ReactNode {
  const [text, common] = [recoveryText[language], formText[language]];
  const [isDone, setDone] = useState(false);
  const form = useForm<NewPasswordName>({
    language,
    check: (values) => newPasswordFaults(values, maxLength, language),
    submit: ({ password }) =>
      request(CALL_FOR[purpose], { body: { key, password } }, { language }).then(() => setDone(true)),
  });

  if (isDone) {
    return (
      <Outcome shape={CircleCheck} tone="good" title={text.choose[purpose].done}>
        <p>{text.useIt}</p>
        <a className="button primary" href="/login">
          {text.signIn}
        </a>
        <a className="button" href="/">
          {text.home}
        </a>
      </Outcome>
    );
  }
  return (
    <>
      <header>
        <h1>{text.choose[purpose].title}</h1>
        <p className="lead">{text.chooseFor(email)}</p>
      </header>
      <Form form={form}>
        <Username email={email} />
        <NewPassword form={form} language={language} label={common.password} />
        <Submit form={form} disabled={!form.isValid}>
          {common.save}
        </Submit>
      </Form>
    </>
  );
}
