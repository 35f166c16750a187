import { type ReactNode, useEffect, useState } from "react";
import { request } from "#shared/client/request.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { personText } from "#shared/i18n/person.ts";
import { type Address, addressFaults } from "#shared/rules/address.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Select } from "./controls.tsx";
import type { FieldsProps } from "./PersonFields.tsx";
import type { Faults, Values } from "./use-form.ts";

export type AddressName = keyof Address;
type Place = { code: string; name: string };

/** The countries, and the states of the one that is chosen at first. `placesFor` loads them for a page. */
export interface Places {
  countries: Place[];
  country: string;
  states: Place[];
}

export function addressIn({ address1, apartmentNumber, city, zipCode, country, state }: Values<AddressName>): Address {
  return { address1, apartmentNumber, city, zipCode, country, state };
}

export function addressFieldFaults(values: Values<AddressName>, language: Language): Faults<AddressName> {
  const faulty = addressFaults(addressIn(values));
  return Object.fromEntries(faulty.map((part) => [part, formText[language].invalid(personText[language][part])]));
}

const optionsOf = (places: Place[]): ReactNode =>
  places.map(({ code, name }) => (
    <option key={code} value={code}>
      {name}
    </option>
  ));

export function AddressFields({
  form,
  language,
  initial,
  places,
  required,
  streetLabel = personText[language].address1,
}: FieldsProps<AddressName> & { places: Places; required?: boolean; streetLabel?: string }): ReactNode {
  const text = personText[language];
  const [statesOf, setStatesOf] = useState({ [places.country]: places.states });
  const country = form.values.country || places.country;
  const states = statesOf[country];
  const input = (name: AddressName) => ({
    ...form.field(name),
    label: text[name],
    defaultValue: initial?.[name],
    required,
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the form's functions are new on each render
  useEffect(() => {
    form.reread();
    if (states) return;
    request("GET /countries/{code}/states", { params: { code: country } }).then(
      ({ items }) => setStatesOf((known) => ({ ...known, [country]: items })),
      () => form.setFault("country", text.statesFailed),
    );
  }, [country, states]);

  return (
    <>
      <Field {...input("address1")} label={streetLabel} autoComplete="address-line1" />
      <div className="field-row">
        <Field {...input("apartmentNumber")} autoComplete="address-line2" required={false} />
        <Field {...input("city")} autoComplete="address-level2" />
      </div>
      <div className="field-row">
        <Select {...input("country")} defaultValue={places.country} autoComplete="country">
          {optionsOf(places.countries)}
        </Select>
        <Select
          key={country}
          {...input("state")}
          defaultValue={country === places.country ? initial?.state : ""}
          autoComplete="address-level1"
        >
          <option value="">{formText[language].choose}</option>
          {optionsOf(states ?? [])}
        </Select>
      </div>
      <Field {...input("zipCode")} autoComplete="postal-code" />
    </>
  );
}
