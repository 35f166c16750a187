import type { ReactNode } from "react";
import type { AccountRules } from "#shared/contracts/joining.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { personText } from "#shared/i18n/person.ts";
import { birthDateFault, GENDERS, type Gender, isName } from "#shared/rules/person.ts";
import { phoneDigits } from "#shared/rules/phone.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Select } from "./controls.tsx";
import type { Faults, FormState, Values } from "./use-form.ts";

export type IdentityName = "firstName" | "lastName" | "birthDate";
export type ContactName = "phone" | "gender";

export interface FieldsProps<Name extends string> {
  form: Pick<FormState<Name>, "field" | "values" | "reread" | "setFault">;
  language: Language;
  initial?: Partial<Values<Name>>;
}

export function identityFaults(
  values: Values<IdentityName>,
  rules: AccountRules,
  language: Language,
): Faults<IdentityName> {
  const [text, { invalid }] = [personText[language], formText[language]];
  const dateFault = birthDateFault(values.birthDate, rules.today, rules.minimumAge);
  return {
    firstName: !isName(values.firstName) && invalid(text.firstName),
    lastName: !isName(values.lastName) && invalid(text.lastName),
    birthDate: dateFault && (dateFault === "tooYoung" ? text.tooYoung(rules.minimumAge) : invalid(text.birthDate)),
  };
}

export function IdentityFields({ form, language, initial }: FieldsProps<IdentityName>): ReactNode {
  const text = personText[language];
  const input = (name: IdentityName) => ({
    ...form.field(name),
    label: text[name],
    defaultValue: initial?.[name],
    required: true,
  });
  return (
    <>
      <div className="field-row">
        <Field {...input("firstName")} autoComplete="given-name" />
        <Field {...input("lastName")} autoComplete="family-name" />
      </div>
      <Field {...input("birthDate")} type="date" max="9999-12-31" autoComplete="bday" />
    </>
  );
}

export function contactFaults(
  { phone, gender }: Values<ContactName>,
  language: Language,
  required = false,
): Faults<ContactName> {
  const [text, { invalid }] = [personText[language], formText[language]];
  return {
    phone: (required || phone.trim() !== "") && !phoneDigits(phone) && invalid(text.phone),
    gender: required && !gender && invalid(text.gender),
  };
}

export function contactIn({ phone, gender }: Values<ContactName>): { phone: string | null; gender: Gender | null } {
  return { phone: phoneDigits(phone), gender: GENDERS.find((each) => each === gender) ?? null };
}

export function ContactFields({
  form,
  language,
  initial,
  required,
}: FieldsProps<ContactName> & { required?: boolean }): ReactNode {
  const text = personText[language];
  return (
    <div className="field-row">
      <Field
        {...form.field("phone")}
        label={text.phone}
        defaultValue={initial?.phone}
        type="tel"
        autoComplete="tel-national"
        required={required}
      />
      <Select
        {...form.field("gender")}
        label={text.gender}
        defaultValue={initial?.gender}
        autoComplete="sex"
        required={required}
      >
        <option value="">{formText[language].choose}</option>
        {GENDERS.map((gender) => (
          <option key={gender} value={gender}>
            {text.genders[gender]}
          </option>
        ))}
      </Select>
    </div>
  );
}
