import type { Problem } from "#shared/contracts/refusals.ts";
import { spanishDetail } from "#shared/i18n/staff/details.ts";
import { formats, language, text } from "../context.ts";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function faultOf(control: Control): string | null {
  const { validity, value, dataset, required } = control;
  const { min, max, step, type } = control as HTMLInputElement;
  const isNumber = type === "number";
  if (validity.badInput) return isNumber ? text.faults.number : text.faults.other;
  if (required && !value.trim()) return text.faults.missing;
  if (isNumber && validity.rangeUnderflow) return text.faults.least(formats.number(Number(min)));
  if (isNumber && validity.rangeOverflow) return text.faults.most(formats.number(Number(max)));
  if (isNumber && validity.stepMismatch) return step === "1" ? text.faults.whole : text.faults.cents;
  // Not `maxlength`, which would cut pasted text short unseen.
  if (value.length > Number(dataset.most)) return text.faults.tooLong(formats.number(Number(dataset.most)));
  return validity.valid ? null : text.faults.other;
}

/** What the browser can tell is wrong, by path. */
export function faultsIn(form: HTMLFormElement): Record<string, string> {
  const typed = [...form.querySelectorAll<Control>("[name]")].map((control) => [control.name, faultOf(control)]);
  const unpicked = [...form.querySelectorAll<HTMLElement>("[data-missing]")].map(({ dataset }) => [
    dataset.missing,
    text.faults.missing,
  ]);
  return Object.fromEntries([...typed, ...unpicked].filter(([, fault]) => fault));
}

/** The shown field that a refusal is about: the one at that path or with that ending, else the nearest around it. */
export function pathInForm(form: HTMLFormElement, field: string | undefined): string | undefined {
  if (!field) return undefined;
  const paths = [...form.querySelectorAll<HTMLElement>("[data-path]")].map(({ dataset }) => dataset.path ?? "");
  const around = (): string | undefined => pathInForm(form, /^(.+)[.[]/.exec(field)?.[1]);
  return paths.find((path) => path === field) ?? paths.find((path) => path.endsWith(`.${field}`)) ?? around();
}

/** A refusal's detail names the cause, where its title only names the field. */
export function sentenceFor({ key, title, detail }: Problem): string {
  if (!/^(request|result)\.invalid$/.test(key) || !detail) return title;
  return language === "en"
    ? detail.replace(/\.?$/, ".")
    : (spanishDetail(detail) ?? `${text.faults.other} (${detail})`);
}
