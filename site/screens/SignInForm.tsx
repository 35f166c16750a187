import { type ReactNode, useState } from "react";
import { problemIn, request } from "#shared/client/request.ts";
import { tellOtherTabs } from "#shared/client/session.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { signInText } from "#shared/i18n/sign-in.ts";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Checkbox } from "./form/controls.tsx";
import { Form, Submit } from "./form/Form.tsx";
import { PasswordField } from "./form/PasswordField.tsx";
import { useForm } from "./form/use-form.ts";
import { ReactivationDialog } from "./ReactivationDialog.tsx";
import { useLeaveOnSignIn } from "./use-leave-on-sign-in.ts";

interface SignInFormProps {
  language: Language;
  next: string;
  canRemember: boolean;
}

export function SignInForm({ language, next, canRemember }: SignInFormProps): ReactNode {
  const [text, common] = [signInText[language], formText[language]];
  const [isDeactivated, setDeactivated] = useState(false);
  useLeaveOnSignIn(next);

  const form = useForm<"email" | "password" | "rememberMe">({
    language,
    check: ({ email }) => ({ email: !isEmailAddress(email) && text.invalidEmail }),
    async submit({ email, password, rememberMe }) {
      try {
        await request("POST /session", { body: { email, password, rememberMe: Boolean(rememberMe) } }, { language });
      } catch (failure) {
        if (problemIn(failure)?.key === "signIn.deactivated") return setDeactivated(true);
        document.querySelector<HTMLInputElement>("#password")?.select();
        throw failure;
      }
      tellOtherTabs();
      location.replace(next);
    },
  });

  return (
    <>
      <Form form={form}>
        <Field {...form.field("email")} type="email" label={common.email} autoComplete="username" required />
        <PasswordField name="password" language={language} label={common.password} />
        {canRemember && <Checkbox name="rememberMe" label={text.rememberMe} />}
        <Submit form={form} disabled={!form.values.email || !form.values.password}>
          {text.submit}
        </Submit>
      </Form>
      {isDeactivated && (
        <ReactivationDialog language={language} email={form.values.email} onClose={() => setDeactivated(false)} />
      )}
    </>
  );
}
