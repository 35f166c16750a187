import { ShieldCheck } from "lucide";
import type { ChangeEvent, ReactNode } from "react";
import { call } from "#shared/client/call.ts";
import { sessionStore } from "#shared/client/session-store.ts";
import type { Identity } from "#shared/contracts/identity.ts";
import { StepHeading } from "#shared/flows/clearance/StepHeading.tsx";
import type { StepProps } from "#shared/flows/clearance/show-step.tsx";
import { formText } from "#shared/i18n/form.ts";
import { identityText } from "#shared/i18n/identity.ts";
import { personText } from "#shared/i18n/person.ts";
import { SANDBOX_DIGITS } from "#shared/rules/identity-sandbox.ts";
import { phoneDigits } from "#shared/rules/phone.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Field } from "#shared/ui/Field.tsx";
import { AddressFields, addressFieldFaults, addressIn } from "../form/AddressFields.tsx";
import { Select } from "../form/controls.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { IdentityFields, identityFaults } from "../form/PersonFields.tsx";
import { type ProfileName, profileValues } from "../form/profile-values.ts";
import { useForm } from "../form/use-form.ts";
import type { Details } from "./use-identity.ts";

interface DetailsFormProps extends StepProps, Details {
  /** Who checks the details. Null where a document comes next instead. */
  provider: string | null;
  onChecked(identity: Identity): void;
  onDocument(): void;
}

const digitsIn = (typed: string): string => typed.normalize("NFKC").replace(/\s/g, "");

function SandboxChoice({ language }: Pick<StepProps, "language">): ReactNode {
  const text = identityText[language].sandbox;
  function fillDigits({ currentTarget: { form, value } }: ChangeEvent<HTMLSelectElement>): void {
    (form?.elements.namedItem("ssnLast4") as HTMLInputElement).value = value;
  }
  return (
    <div className="sandbox">
      <Select name="sandbox" label={text.label} onChange={fillDigits}>
        {Object.entries(SANDBOX_DIGITS).map(([outcome, digits]) => (
          <option key={outcome} value={digits}>
            {text[outcome as keyof typeof SANDBOX_DIGITS]}
          </option>
        ))}
      </Select>
      <p className="fine">{text.hint}</p>
    </div>
  );
}

/** What is verified is the profile, so the details are saved to it first. */
export function DetailsForm(props: DetailsFormProps): ReactNode {
  const { language, profile, rules, places, provider, onSaved, onChecked, onDocument, finish } = props;
  const [text, common, labels] = [identityText[language].details, formText[language], personText[language]];
  const initial = profileValues(profile, places);

  const form = useForm<ProfileName | "ssnLast4">({
    language,
    check: (values) => ({
      ...identityFaults(values, rules, language),
      ...addressFieldFaults(values, language),
      phone: !phoneDigits(values.phone) && common.invalid(labels.phone),
      ssnLast4: !/^(\d{4})?$/.test(digitsIn(values.ssnLast4)) && text.ssnInvalid,
    }),
    async submit(values) {
      const { firstName, lastName, birthDate, phone } = values;
      const body = { firstName, lastName, birthDate, phone, gender: profile.gender, homeAddress: addressIn(values) };
      onSaved(await call("PUT /me/profile", { body }, { language }));
      if (!provider) return onDocument();
      const ssnLast4 = digitsIn(values.ssnLast4) || undefined;
      onChecked(await call("POST /me/identity/checks", { body: { ssnLast4 } }, { language }));
    },
  });

  const fields = { form, language, initial };
  return (
    <>
      <StepHeading icon={ShieldCheck} title={text.title}>
        {text.body}
      </StepHeading>
      <Form form={form} className="form marks-required details">
        <IdentityFields {...fields} />
        <AddressFields {...fields} places={places} required />
        <Field
          {...form.field("phone")}
          label={labels.phone}
          defaultValue={initial.phone}
          type="tel"
          autoComplete="tel-national"
          required
        />
        {provider && (
          <>
            <Field {...form.field("ssnLast4")} label={text.ssn} inputMode="numeric" autoComplete="off">
              <p className="fine">{text.ssnHint}</p>
            </Field>
            {sessionStore.getState().club?.isDemo && <SandboxChoice language={language} />}
            <p className="fine">
              {text.consent(provider)}{" "}
              <a href="/media/privacy" target="_blank" rel="noopener">
                {text.privacy}
              </a>
            </p>
          </>
        )}
        <div className="step-actions">
          <Submit form={form}>{provider ? text.submit : common.continue}</Submit>
          <Button onClick={() => finish(false)}>{common.cancel}</Button>
        </div>
      </Form>
    </>
  );
}
