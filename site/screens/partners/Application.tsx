import { type ReactNode, useEffect, useRef, useState } from "react";
import { request } from "#shared/client/request.ts";
import { prepareCaptcha, takeCaptcha } from "#shared/flows/captcha.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { partnersText } from "#shared/i18n/partners.ts";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import {
  MAX_APPLICATION_NOTE_LENGTH,
  MAX_APPLICATION_ORIGINS,
  MAX_PARTNER_NAME_LENGTH,
  originOfSite,
  sitesIn,
} from "#shared/rules/partner-application.ts";
import { DEFAULT_PARTNER_SCOPES, type PartnerScope } from "#shared/rules/partner-origin.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Checkbox, TextArea } from "../form/controls.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";

interface ApplicationProps {
  language: Language;
  /** Each scope, with the widget that needs it. */
  offered: [scope: PartnerScope, widget: string][];
}

export function Application({ language, offered }: ApplicationProps): ReactNode {
  const { apply: text, widgets } = partnersText[language];
  const common = formText[language];
  const [replyTo, setReplyTo] = useState("");
  const sent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (replyTo) sent.current?.focus();
  }, [replyTo]);
  const scopes = offered.map(([scope]) => scope);

  function faultInSites(sites: string[]): string | false {
    const bad = sites.find((site) => !originOfSite(site));
    if (bad) return text.badSite(bad);
    return (sites.length === 0 || sites.length > MAX_APPLICATION_ORIGINS) && text.siteCount(MAX_APPLICATION_ORIGINS);
  }
  const form = useForm<"name" | "contactName" | "email" | "origins" | "note" | PartnerScope>({
    language,
    check: (values) => ({
      name: !values.name.trim() && common.invalid(text.name),
      contactName: !values.contactName.trim() && common.invalid(text.contactName),
      email: !isEmailAddress(values.email) && common.invalidEmail,
      origins: faultInSites(sitesIn(values.origins)),
      [scopes[0] as PartnerScope]: !scopes.some((scope) => values[scope]) && text.noScope,
      note: values.note.length > MAX_APPLICATION_NOTE_LENGTH && text.tooLong(MAX_APPLICATION_NOTE_LENGTH),
    }),
    async submit(values) {
      const { name, contactName, email, note } = values;
      const origins = sitesIn(values.origins).map((site) => originOfSite(site) as string);
      const body = { name, contactName, email, note, origins, scopes: scopes.filter((scope) => values[scope]) };
      await request("POST /partner-applications", { body: { ...body, captcha: await takeCaptcha() } }, { language });
      setReplyTo(email.trim());
    },
  });

  if (replyTo) {
    return (
      <div ref={sent} className="notice success" role="status" tabIndex={-1}>
        <p>
          <b>{text.sent}</b> {text.reply(replyTo)}
        </p>
      </div>
    );
  }
  const nameField = { maxLength: MAX_PARTNER_NAME_LENGTH, required: true };
  return (
    <Form form={form} className="form marks-required">
      <p className="fine">{common.required}</p>
      <Field {...form.field("name")} {...nameField} label={text.name} autoComplete="organization" />
      <div className="field-row">
        <Field {...form.field("contactName")} {...nameField} label={text.contactName} autoComplete="name" />
        <Field {...form.field("email")} label={common.email} type="email" autoComplete="email" required />
      </div>
      <div>
        <TextArea
          {...form.field("origins")}
          label={text.origins}
          rows={2}
          placeholder="https://shop.example"
          spellCheck={false}
          autoCapitalize="none"
          required
          onFocus={prepareCaptcha}
        />
        <p className="fine">{text.originsHint}</p>
      </div>
      <fieldset className="field-row">
        <legend>{text.scopes}</legend>
        {offered.map(([scope, widget]) => (
          <Checkbox
            key={scope}
            {...form.field(scope)}
            label={widgets[widget]?.[0] ?? widget}
            defaultChecked={DEFAULT_PARTNER_SCOPES.includes(scope)}
          />
        ))}
      </fieldset>
      <TextArea {...form.field("note")} label={text.note} rows={2} />
      <Submit form={form}>{text.send}</Submit>
    </Form>
  );
}
