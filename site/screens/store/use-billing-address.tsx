import { type ReactNode, useState } from "react";
import type { Language } from "#shared/i18n/language.ts";
import { storePagesText } from "#shared/i18n/store-pages.ts";
import { ADDRESS_PARTS, type Address, addressFaults } from "#shared/rules/address.ts";
import { AddressFields, type AddressName, addressIn, type Places } from "../form/AddressFields.tsx";
import { ConfirmDialog } from "../form/ConfirmDialog.tsx";
import { Checkbox } from "../form/controls.tsx";
import { type FormState, useForm, type Values } from "../form/use-form.ts";

/** An address to start from, with the states of its country. */
export interface KnownAddress extends Omit<Places, "countries"> {
  address: Address | null;
}

export interface BillingAddressProps {
  form: FormState<AddressName>;
  language: Language;
  countries: Places["countries"];
  saved: KnownAddress;
  home: KnownAddress;
}

export function isAddress(values: Values<AddressName>, address: Address | null): boolean {
  const parts = Object.keys(ADDRESS_PARTS) as AddressName[];
  return address !== null && parts.every((part) => values[part].trim() === (address[part] ?? ""));
}

/** The box is ticked whenever the fields hold the home address, so it can never say one thing and send another. */
export function useBillingAddress({ form, language, countries, saved, home }: BillingAddressProps): {
  fields: ReactNode;
  dialog: ReactNode;
} {
  const text = storePagesText[language].billing;
  const [start, setStart] = useState({ ...saved, round: 0 });
  const [isAsking, setAsking] = useState(false);
  const isHome = isAddress(form.values, home.address);

  function fill(address: Address | null): void {
    setAsking(false);
    setStart(({ round }) => ({ ...home, address, round: round + 1 }));
  }
  function toggle(): void {
    if (isHome) fill(null);
    else if (addressFaults(addressIn(form.values)).length === 0) setAsking(true);
    else fill(home.address);
  }
  const confirming = useForm({ language, submit: async () => fill(home.address) });

  const fields = (
    <>
      {home.address && (
        <Checkbox name="usesHome" label={text.useHome} checked={isHome} disabled={!form.isReady} onChange={toggle} />
      )}
      <AddressFields
        key={start.round}
        {...{ form, language }}
        initial={{ ...start.address, apartmentNumber: start.address?.apartmentNumber ?? "" }}
        places={{ ...start, countries }}
        streetLabel={text.address}
        required
      />
    </>
  );
  const dialog = isAsking && (
    <ConfirmDialog
      language={language}
      form={confirming}
      title={text.overwriteTitle}
      confirmLabel={text.overwrite}
      onClose={() => setAsking(false)}
    >
      <p>{text.overwriteBody}</p>
    </ConfirmDialog>
  );
  return { fields, dialog };
}
