import { type ReactNode, useEffect, useState } from "react";
import { problemIn, request } from "#shared/client/request.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { AccountRules } from "#shared/contracts/joining.ts";
import { prepareCaptcha } from "#shared/flows/captcha.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { registrationText } from "#shared/i18n/registration.ts";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Checkbox } from "../form/controls.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { NewPassword, type NewPasswordName, newPasswordFaults } from "../form/NewPassword.tsx";
import { IdentityFields, type IdentityName, identityFaults } from "../form/PersonFields.tsx";
import { useForm, type Values } from "../form/use-form.ts";

type Name = IdentityName | NewPasswordName | "email" | "inviteCode" | "acceptsTerms" | "sendUpdates";
export type Credentials = Values<Name>;

interface CredentialsStepProps {
  language: Language;
  rules: AccountRules;
  inviteCode: string;
  hidden: boolean;
  onDone(credentials: Credentials): void;
}

export function CredentialsStep({ language, rules, inviteCode, hidden, onDone }: CredentialsStepProps): ReactNode {
  const [text, common] = [registrationText[language], formText[language]];
  const [invite, setInvite] = useState<(Answer<"POST /invite-checks"> & { code: string }) | null>(null);

  async function checkInvite(code: string): Promise<void> {
    if (code.trim())
      setInvite({
        ...(await request("POST /invite-checks", { body: { inviteCode: code.trim() } }, { language })),
        code,
      });
  }

  const form = useForm<Name>({
    language,
    check: (values) => ({
      ...identityFaults(values, rules, language),
      ...newPasswordFaults(values, rules.maxPasswordLength, language),
      email: !isEmailAddress(values.email) && common.invalidEmail,
      inviteCode: values.inviteCode.trim().length > 30 && common.invalid(text.inviteCode),
      acceptsTerms: !values.acceptsTerms && text.mustAccept,
    }),
    async submit(values) {
      await Promise.all([
        request("POST /password-checks", { body: { password: values.password } }, { language }),
        checkInvite(values.inviteCode),
      ]);
      onDone(values);
    },
  });

  function previewInvite(code: string): void {
    checkInvite(code).catch((failure: unknown) => form.setFault("inviteCode", problemIn(failure)?.title ?? ""));
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => previewInvite(inviteCode), []);

  const link = (page: string, label: string): ReactNode => (
    <a href={`/media/${page}`} target="_blank" rel="noopener">
      {label}
      <span className="spoken"> {text.newTab}</span>
    </a>
  );
  return (
    <Form form={form} className="form marks-required" hidden={hidden} onFocus={prepareCaptcha}>
      <p className="fine">{common.required}</p>
      <IdentityFields form={form} language={language} />
      <Field {...form.field("email")} label={common.email} type="email" autoComplete="username" required />
      <NewPassword form={form} language={language} label={common.password} />
      <Field
        {...form.field("inviteCode")}
        label={text.inviteCode}
        defaultValue={inviteCode}
        autoComplete="off"
        autoCapitalize="characters"
        onBlur={({ currentTarget }) => previewInvite(currentTarget.value)}
      >
        <p className="fine hint" role="status">
          {invite?.code === form.values.inviteCode &&
            (invite.limitReached ? text.inviteLimit : text.invited(invite.points))}
        </p>
      </Field>
      <Checkbox
        {...form.field("acceptsTerms")}
        required
        label={
          <>
            {text.accept[0]}
            {link("terms_conditions", text.terms)}
            {text.accept[1]}
            {link("privacy", text.privacy)}
            {text.accept[2]}
          </>
        }
      />
      <Checkbox name="sendUpdates" label={text.sendUpdates} />
      <Submit form={form}>{text.next}</Submit>
    </Form>
  );
}
