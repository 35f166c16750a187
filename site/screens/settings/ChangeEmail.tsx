import { MailCheck } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { passwordText } from "#shared/i18n/password.ts";
import { settingsText } from "#shared/i18n/settings/index.ts";
import { isEmailAddress, normaliseEmail } from "#shared/rules/email-address.ts";
import { Field } from "#shared/ui/Field.tsx";
import { noticePath, SECURITY_PATH } from "../../paths.ts";
import { Form, Submit } from "../form/Form.tsx";
import { PasswordField, Username } from "../form/PasswordField.tsx";
import { useForm } from "../form/use-form.ts";
import { Outcome } from "../Outcome.tsx";

export function ChangeEmail({ language, current }: { language: Language; current: string }): ReactNode {
  const [text, common] = [settingsText[language].email, formText[language]];
  const [step, setStep] = useState<"email" | "password" | "sent">("email");
  const [wanted, setWanted] = useState("");

  const form = useForm<"email" | "currentPassword">({
    language,
    check({ email, currentPassword }) {
      if (step !== "email") return { currentPassword: !currentPassword && passwordText[language].missing };
      return { email: isEmailAddress(email) ? normaliseEmail(email) === current && text.same : common.invalidEmail };
    },
    async submit({ email, currentPassword }) {
      if (step === "email") setWanted(email);
      else await call("POST /me/email", { body: { email: wanted, currentPassword } }, { language });
      setStep(step === "email" ? "password" : "sent");
    },
  });
  useEffect(() => {
    if (step === "password") document.getElementById("currentPassword")?.focus();
  }, [step]);

  if (step === "sent") {
    return (
      <Outcome shape={MailCheck} title={text.sent} isNested>
        <p>{text.sentBody(wanted)}</p>
      </Outcome>
    );
  }
  return (
    <Form form={form}>
      {step === "email" ? (
        <Field {...form.field("email")} label={text.new} type="email" autoComplete="email" required />
      ) : (
        <>
          <p>{text.confirmWith(wanted)}</p>
          <Username email={current} />
          <PasswordField
            {...form.field("currentPassword")}
            language={language}
            label={passwordText[language].current}
          />
        </>
      )}
      <div className="actions">
        <Submit form={form}>{step === "email" ? common.continue : text.confirm}</Submit>
        <a className="button" href={SECURITY_PATH}>
          {common.cancel}
        </a>
      </div>
    </Form>
  );
}

export function ConfirmEmail({ language, mailedKey: key }: { language: Language; mailedKey: string }): ReactNode {
  const form = useForm({
    language,
    async submit() {
      await call("POST /me/email/confirmation", { body: { key } }, { language });
      location.replace(noticePath("emailUpdated", SECURITY_PATH));
    },
  });
  return (
    <Form form={form}>
      <Submit form={form}>{settingsText[language].email.confirm}</Submit>
    </Form>
  );
}
