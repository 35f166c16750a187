import { Circle, CircleCheck } from "lucide";
import type { ReactNode } from "react";
import type { Language } from "#shared/i18n/language.ts";
import { passwordText } from "#shared/i18n/password.ts";
import { type PasswordFault, passwordFaults, passwordStrength } from "#shared/rules/password.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { PasswordField } from "./PasswordField.tsx";
import type { Faults, FormState, Values } from "./use-form.ts";

export type NewPasswordName = "password" | "confirmation";

const CHECKLIST: ["length" | "cases" | "signs", PasswordFault[]][] = [
  ["length", ["short"]],
  ["cases", ["lower", "upper"]],
  ["signs", ["digit", "symbol"]],
];

export function newPasswordFaults(
  values: Values<NewPasswordName>,
  maxLength: number,
  language: Language,
): Faults<NewPasswordName> {
  const text = passwordText[language];
  const faults = passwordFaults(values.password, maxLength);
  return {
    password: faults.includes("long") ? text.tooLong(maxLength) : faults.length > 0 && text.invalid,
    confirmation: values.confirmation !== values.password && text.mismatch,
  };
}

interface NewPasswordProps {
  form: Pick<FormState<NewPasswordName>, "field" | "values">;
  language: Language;
  label: string;
}

/** There is no `maxLength`: a password that is too long is refused, never cut short unseen. */
export function NewPassword({ form, language, label }: NewPasswordProps): ReactNode {
  const text = passwordText[language];
  const faults = passwordFaults(form.values.password, Infinity);
  const strength = form.values.password ? passwordStrength(faults) : undefined;
  const field = form.field("password");
  return (
    <>
      <PasswordField
        {...field}
        language={language}
        label={label}
        autoComplete="new-password"
        aria-describedby={field.fault ? "password-fault checklist" : "checklist"}
      />
      <div className="strength" data-strength={strength}>
        <p role="status">{strength && `${text.strength}: ${text.strengths[strength]}`}</p>
        <ul id="checklist" className="plain-list">
          {CHECKLIST.map(([line, needs]) => {
            const isMet = !needs.some((need) => faults.includes(need));
            return (
              <li key={line} data-met={isMet}>
                <Icon shape={isMet ? CircleCheck : Circle} />
                <span className="spoken">{isMet ? text.met : text.unmet}</span> {text[line]}
              </li>
            );
          })}
        </ul>
      </div>
      <PasswordField
        {...form.field("confirmation")}
        language={language}
        label={text.confirm}
        autoComplete="new-password"
      />
    </>
  );
}
