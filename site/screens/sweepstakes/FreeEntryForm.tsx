import { type ReactNode, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import type { AccountRules } from "#shared/contracts/joining.ts";
import { prepareCaptcha, takeCaptcha } from "#shared/flows/captcha.ts";
import { withClearance } from "#shared/flows/with-clearance.ts";
import { formText } from "#shared/i18n/form.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { freeEntryText } from "#shared/i18n/free-entry.ts";
import type { Language } from "#shared/i18n/language.ts";
import { personText } from "#shared/i18n/person.ts";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { Field } from "#shared/ui/Field.tsx";
import { EnteredDialog } from "#widgets/lucky-lounge/sweepstakes/EnteredDialog.tsx";
import { AddressFields, type AddressName, addressFieldFaults, addressIn, type Places } from "../form/AddressFields.tsx";
import { Checkbox } from "../form/controls.tsx";
import { Form, Submit } from "../form/Form.tsx";
import {
  type ContactName,
  contactFaults,
  IdentityFields,
  type IdentityName,
  identityFaults,
} from "../form/PersonFields.tsx";
import { useForm } from "../form/use-form.ts";

const BOXES = ["acceptsUpdates", "acceptsTerms", "confirmsEligibility"] as const;
const AGREED = { acceptsUpdates: true, acceptsTerms: true, confirmsEligibility: true } as const;

interface Props {
  language: Language;
  timeZone: string;
  id: number;
  rulesVersion: number;
  drawDate: string;
  rules: AccountRules;
  places: Places;
}

export function FreeEntryForm({ language, timeZone, id, rulesVersion, drawDate, rules, places }: Props): ReactNode {
  const [text, common] = [freeEntryText[language], formText[language]];
  const frame = useRef<HTMLDivElement>(null);
  const [entries, setEntries] = useState(0);
  const path = `/lucky-lounge/reward/${id}`;
  const form = useForm<IdentityName | ContactName | AddressName | "email" | (typeof BOXES)[number]>({
    language,
    check: (values) => ({
      ...identityFaults(values, rules, language),
      ...contactFaults(values, language),
      ...addressFieldFaults(values, language),
      email: !isEmailAddress(values.email) && common.invalidEmail,
    }),
    async submit(values) {
      const { firstName, lastName, birthDate, email, phone } = values;
      const details = { firstName, lastName, birthDate, email, phone, address: addressIn(values) };
      const body = { ...details, ...AGREED, rulesVersion, captcha: await takeCaptcha() };
      const claimed = await withClearance({ language, from: frame.current ?? document.body }, () =>
        call("POST /sweepstakes/{id}/free-entries", { params: { id }, body }, { language }),
      );
      if (claimed) setEntries(claimed.entries);
    },
  });
  const isComplete = form.isValid && BOXES.every((box) => form.values[box]);

  return (
    <div ref={frame}>
      <Form form={form} className="form marks-required" onFocus={prepareCaptcha}>
        <p className="fine">{common.required}</p>
        <IdentityFields {...{ form, language }} />
        <div className="field-row">
          <Field {...form.field("email")} label={common.email} type="email" autoComplete="email" required />
          <Field {...form.field("phone")} label={personText[language].phone} type="tel" autoComplete="tel-national" />
        </div>
        <AddressFields {...{ form, language, places }} required />
        <p className="documents">
          <a href={`${path}#rules`} target="_blank" rel="noopener">
            {text.readRules}
          </a>
          <a href="/media/terms_conditions_ll" target="_blank" rel="noopener">
            {text.readTerms}
          </a>
        </p>
        <Checkbox {...form.field("acceptsTerms")} label={text.terms} required />
        <Checkbox {...form.field("confirmsEligibility")} label={text.eligibility(rules.minimumAge)} required />
        <Checkbox {...form.field("acceptsUpdates")} label={text.updates} required />
        <Submit form={form} disabled={!isComplete} aria-describedby={isComplete ? undefined : "incomplete"}>
          {text.submit}
        </Submit>
        {!isComplete && (
          <p id="incomplete" className="fine">
            {text.incomplete}
          </p>
        )}
      </Form>
      {entries > 0 && (
        <EnteredDialog
          {...{ language, entries, drawDate }}
          formats={formatsFor(language, timeZone)}
          onClose={() => location.replace(path)}
        />
      )}
    </div>
  );
}
