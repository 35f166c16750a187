import type { ReactNode } from "react";
import { request } from "#shared/client/request.ts";
import { takeCaptcha } from "#shared/flows/captcha.ts";
import type { Language } from "#shared/i18n/language.ts";
import { registrationText } from "#shared/i18n/registration.ts";
import { Button } from "#shared/ui/Button.tsx";
import { AddressFields, type AddressName, addressFieldFaults, addressIn, type Places } from "../form/AddressFields.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { ContactFields, type ContactName, contactFaults, contactIn } from "../form/PersonFields.tsx";
import { useForm, type Values } from "../form/use-form.ts";
import type { Credentials } from "./CredentialsStep.tsx";

interface DetailsStepProps {
  language: Language;
  places: Places;
  credentials: Credentials | null;
  canSkip: boolean;
  hidden: boolean;
  onDone(): void;
}

const hasAddress = ({ address1, apartmentNumber, city, zipCode }: Values<AddressName>): boolean =>
  (address1 + apartmentNumber + city + zipCode).trim() !== "";

export function DetailsStep({ language, places, credentials, canSkip, hidden, onDone }: DetailsStepProps): ReactNode {
  const text = registrationText[language];
  const form = useForm<AddressName | ContactName>({
    language,
    failed: text.failed,
    check: (values) => ({
      ...contactFaults(values, language, !canSkip),
      ...(hasAddress(values) && addressFieldFaults(values, language)),
    }),
    async submit(values, submitter) {
      if (!credentials) return;
      const { email, password, firstName, lastName, birthDate, inviteCode, sendUpdates } = credentials;
      const details = { ...contactIn(values), homeAddress: hasAddress(values) ? addressIn(values) : null };
      const body = {
        ...{ email, password, firstName, lastName, birthDate, inviteCode, language },
        ...(submitter?.id !== "skip" && details),
        acceptsTerms: true as const,
        sendUpdates: sendUpdates !== "",
        captcha: await takeCaptcha(),
      };
      await request("POST /registrations", { body }, { language });
      onDone();
    },
  });

  return (
    <Form form={form} hidden={hidden}>
      <p>{canSkip ? text.optional : text.addressOptional}</p>
      <ContactFields form={form} language={language} required={!canSkip} />
      <AddressFields form={form} language={language} places={places} />
      <Submit form={form}>{text.save}</Submit>
      {canSkip && (
        <Button id="skip" type="submit" formNoValidate>
          {text.skip}
        </Button>
      )}
      <p className="fine">{text.captcha}</p>
    </Form>
  );
}
