import type { ReactNode } from "react";
import { request } from "#shared/client/request.ts";
import { inThisTab } from "#shared/client/storage.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";
import { ASKED_EMAIL } from "./between-pages.ts";

interface AskForLinkProps {
  language: Language;
  call: "POST /password-resets" | "POST /activation-mails";
  label: string;
  sentPath: string;
}

export function AskForLink({ language, call, label, sentPath }: AskForLinkProps): ReactNode {
  const text = formText[language];
  const form = useForm<"email">({
    language,
    check: ({ email }) => ({ email: !isEmailAddress(email) && text.invalidEmail }),
    async submit({ email }) {
      await request(call, { body: { email } }, { language });
      inThisTab.set(ASKED_EMAIL, email);
      location.assign(sentPath);
    },
  });
  return (
    <Form form={form}>
      <Field {...form.field("email")} label={text.email} type="email" autoComplete="username" required />
      <Submit form={form} disabled={!form.isValid}>
        {label}
      </Submit>
    </Form>
  );
}
