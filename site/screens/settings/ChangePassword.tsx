import { type ReactNode, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { problemIn } from "#shared/client/request.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { passwordText } from "#shared/i18n/password.ts";
import { settingsText } from "#shared/i18n/settings/index.ts";
import { noticePath, SECURITY_PATH } from "../../paths.ts";
import { Form, Submit } from "../form/Form.tsx";
import { NewPassword, type NewPasswordName, newPasswordFaults } from "../form/NewPassword.tsx";
import { PasswordField, Username } from "../form/PasswordField.tsx";
import { useForm } from "../form/use-form.ts";

export function ChangePassword({
  language,
  email,
  maxLength,
}: {
  language: Language;
  email: string;
  maxLength: number;
}): ReactNode {
  const text = passwordText[language];
  const lastChecked = useRef("");
  const [wrong, setWrong] = useState<{ password: string; fault: string } | null>(null);

  const form = useForm<NewPasswordName | "currentPassword">({
    language,
    check(values) {
      const faults = newPasswordFaults(values, maxLength, language);
      const { currentPassword, password } = values;
      return {
        ...faults,
        currentPassword: currentPassword ? wrong?.password === currentPassword && wrong.fault : text.missing,
        password: faults.password || (password === currentPassword && text.same),
      };
    },
    async submit({ currentPassword, password }) {
      await call("POST /me/password", { body: { currentPassword, password } }, { language });
      location.assign(noticePath("passwordUpdated", SECURITY_PATH));
    },
  });

  /** Once for each value, since a wrong one counts toward a lock. */
  function checkCurrent(currentPassword: string): void {
    if (!currentPassword || currentPassword === lastChecked.current) return;
    lastChecked.current = currentPassword;
    call("POST /me/password-checks", { body: { currentPassword } }, { language }).catch((failure: unknown) => {
      const problem = problemIn(failure);
      if (problem?.key === "password.wrong") setWrong({ password: currentPassword, fault: problem.title });
    });
  }

  return (
    <Form form={form}>
      <Username email={email} />
      <PasswordField
        {...form.field("currentPassword")}
        language={language}
        label={text.current}
        onBlur={({ currentTarget }) => checkCurrent(currentTarget.value)}
      />
      <NewPassword form={form} language={language} label={text.new} />
      <div className="actions">
        <Submit form={form} disabled={!form.isValid}>
          {settingsText[language].changePassword}
        </Submit>
        <a className="button" href={SECURITY_PATH}>
          {formText[language].cancel}
        </a>
      </div>
    </Form>
  );
}
