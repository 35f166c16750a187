import { type ReactNode, useEffect, useRef, useState } from "react";
import { request } from "#shared/client/request.ts";
import { prepareCaptcha, takeCaptcha } from "#shared/flows/captcha.ts";
import { feedbackText } from "#shared/i18n/feedback.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { MAX_MESSAGE_LENGTH, MAX_SUBJECT_LENGTH } from "#shared/rules/feedback.ts";
import { isName } from "#shared/rules/person.ts";
import { Field } from "#shared/ui/Field.tsx";
import { TextArea } from "./form/controls.tsx";
import { Form, Submit } from "./form/Form.tsx";
import { useForm } from "./form/use-form.ts";

type Sender = Record<"firstName" | "lastName" | "email", string>;

function Sent({ language, email }: { language: Language; email: string }): ReactNode {
  const text = feedbackText[language];
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);
  return (
    <div className="form">
      <div ref={notice} className="notice success" role="status" tabIndex={-1}>
        <p>
          <b>{text.sent}</b> {text.reply(email)}
        </p>
      </div>
      <a className="button primary" href="/">
        {text.home}
      </a>
    </div>
  );
}

export function FeedbackForm({ language, player }: { language: Language; player: Sender | null }): ReactNode {
  const text = feedbackText[language];
  const common = formText[language];
  const [replyTo, setReplyTo] = useState("");
  const form = useForm<keyof Sender | "subject" | "message">({
    language,
    check: ({ firstName, lastName, email, subject, message }) => ({
      firstName: !player && !isName(firstName) && common.invalid(text.firstName),
      lastName: !player && !isName(lastName) && common.invalid(text.lastName),
      email: !player && !isEmailAddress(email) && common.invalidEmail,
      subject: !subject.trim() && common.invalid(text.subject),
      // Not `maxLength`, which would cut a pasted message short without a word.
      message:
        message.length > MAX_MESSAGE_LENGTH
          ? text.tooLong(MAX_MESSAGE_LENGTH)
          : !message.trim() && common.invalid(text.message),
    }),
    async submit({ firstName, lastName, email, subject, message }) {
      const body = { ...(!player && { firstName, lastName, email }), subject, message, captcha: await takeCaptcha() };
      await request("POST /feedback", { body }, { language });
      setReplyTo(email.trim());
    },
  });
  if (replyTo) return <Sent language={language} email={replyTo} />;

  const senderField = (name: keyof Sender) =>
    ({ ...form.field(name), defaultValue: player?.[name], readOnly: player !== null, required: true }) as const;
  return (
    <Form form={form} className="form marks-required">
      <p className="fine">{common.required}</p>
      <div className="field-row">
        <Field {...senderField("firstName")} label={text.firstName} autoComplete="given-name" />
        <Field {...senderField("lastName")} label={text.lastName} autoComplete="family-name" />
      </div>
      <Field {...senderField("email")} label={common.email} type="email" autoComplete="email" />
      <Field {...form.field("subject")} label={text.subject} maxLength={MAX_SUBJECT_LENGTH} required />
      <div>
        <TextArea {...form.field("message")} label={text.message} rows={6} required onFocus={prepareCaptcha} />
        <p className="fine">{text.used(form.values.message.length, MAX_MESSAGE_LENGTH)}</p>
      </div>
      <Submit form={form}>{text.send}</Submit>
    </Form>
  );
}
