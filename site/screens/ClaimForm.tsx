import { type ReactNode, useRef } from "react";
import { call } from "#shared/client/call.ts";
import { withClearance } from "#shared/flows/with-clearance.ts";
import type { Language } from "#shared/i18n/language.ts";
import { prizeClaimText } from "#shared/i18n/prize-claim.ts";
import type { Address } from "#shared/rules/address.ts";
import { AddressFields, type AddressName, addressFieldFaults, addressIn, type Places } from "./form/AddressFields.tsx";
import { Checkbox } from "./form/controls.tsx";
import { Form, Submit } from "./form/Form.tsx";
import { useForm } from "./form/use-form.ts";

interface Props {
  language: Language;
  prizeId: number;
  homeAddress: Address | null;
  places: Places;
}

export function ClaimForm({ language, prizeId, homeAddress, places }: Props): ReactNode {
  const text = prizeClaimText[language];
  const frame = useRef<HTMLDivElement>(null);
  const form = useForm<AddressName | "showName">({
    language,
    check: (values) => addressFieldFaults(values, language),
    async submit(values) {
      const input = { params: { id: prizeId }, body: { address: addressIn(values), showName: values.showName !== "" } };
      const claimed = await withClearance({ language, from: frame.current ?? document.body }, () =>
        call("POST /me/prizes/{id}/claim", input, { language }),
      );
      if (claimed) location.reload();
    },
  });

  return (
    <div ref={frame}>
      <Form form={form}>
        <AddressFields form={form} language={language} initial={homeAddress ?? {}} places={places} required />
        <Checkbox {...form.field("showName")} label={text.showName} />
        <Submit form={form}>{text.claim}</Submit>
      </Form>
    </div>
  );
}
