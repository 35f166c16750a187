import { type ComponentProps, useEffect, useRef, useState } from "react";
import { problemIn } from "#shared/client/request.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";

/** Each control's value by its name. A box that is not ticked, or a control that is not there, reads as "". */
export type Values<Name extends string> = Record<Name, string>;
export type Faults<Name extends string> = Partial<Record<Name, string | false | null | undefined>>;

interface FormOptions<Name extends string> {
  language: Language;
  /** Said when the club fails, or does not answer. */
  failed?: string;
  /** A sentence for each value that is wrong. */
  check?(values: Values<Name>): Faults<Name>;
  /** Runs once `check` finds nothing, or at once for a `formNoValidate` button. A refusal that it throws shows at the field that it names, or else above the form. */
  submit(values: Values<Name>, submitter: HTMLElement | null): Promise<unknown>;
}

export interface FormState<Name extends string = string> {
  values: Values<Name>;
  /** False until the script has arrived. */
  isReady: boolean;
  isValid: boolean;
  isBusy: boolean;
  error: string;
  /** To spread on a `Field` or `Select`. */
  field(name: Name): { name: string; fault: string | undefined };
  /** Shows a fault that only the club could find, until that field changes. */
  setFault(name: Name, fault: string): void;
  /** Call after changing a control from code. */
  reread(): void;
  formProps: ComponentProps<"form">;
}

function valuesOf<Name extends string>(form: HTMLFormElement | null): Values<Name> {
  const entries: Record<string | symbol, unknown> = Object.fromEntries(form ? new FormData(form) : []);
  return new Proxy(entries, { get: (all, name) => all[name] ?? "" }) as Values<Name>;
}

/** The controls keep their own values, so nothing typed or autofilled is lost, before the script or after a refusal. */
export function useForm<Name extends string>({ language, failed, check, submit }: FormOptions<Name>): FormState<Name> {
  const ref = useRef<HTMLFormElement>(null);
  const isSending = useRef(false);
  const [read, setRead] = useState<Values<Name> | null>(null);
  const [shown, setShown] = useState<Record<string, boolean>>({});
  const [refused, setRefused] = useState<Record<string, string | undefined>>({});
  const [error, setError] = useState("");
  const [isBusy, setBusy] = useState(false);

  const values = read ?? valuesOf<Name>(null);
  const faults: Faults<Name> = check?.(values) ?? {};
  const reread = (): void => setRead(valuesOf(ref.current));
  const controls = (): HTMLInputElement[] => [...(ref.current?.elements ?? [])] as HTMLInputElement[];
  const setFault = (name: string, fault?: string): void => setRefused((all) => ({ ...all, [name]: fault }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => {
    reread();
    // Some password managers announce only a change, and no input.
    ref.current?.addEventListener("change", reread);
  }, []);

  function showRefusal(failure: unknown): void {
    const problem = problemIn(failure);
    const control = controls().find(({ name }) => name && name === problem?.field?.split(".").at(-1));
    if (problem && control) setFault(control.name, problem.title);
    else if (failed && (problem?.status ?? 500) === 500) setError(failed);
    else setError(problem?.title ?? formText[language].unreachable);
    control?.focus();
  }

  async function send(submitter: HTMLElement | null): Promise<void> {
    const current = valuesOf<Name>(ref.current);
    const found: Faults<string> = (!submitter?.hasAttribute("formnovalidate") && check?.(current)) || {};
    const faulty = controls().filter(({ name }) => found[name]);
    setRead(current);
    setError("");
    setShown(Object.fromEntries(faulty.map(({ name }) => [name, true])));
    if (faulty[0]) return faulty[0].focus();

    isSending.current = true;
    setBusy(true);
    setRefused({});
    await submit(current, submitter).catch(showRefusal);
    isSending.current = false;
    setBusy(false);
  }

  function noteChange({ target }: { target: EventTarget }): void {
    setFault((target as HTMLInputElement).name);
    reread();
  }

  return {
    values,
    isReady: read !== null,
    isValid: !Object.values(faults).some(Boolean),
    isBusy,
    error,
    field: (name) => ({ name, fault: refused[name] || (shown[name] && faults[name]) || undefined }),
    setFault,
    reread,
    formProps: {
      ref,
      onInput: noteChange,
      onBlur({ target, relatedTarget }) {
        const { name, value } = target as EventTarget as HTMLInputElement;
        reread();
        // A fault that appeared under a pressed button or box would move it from under the pointer.
        const isPressing = (relatedTarget as Element | null)?.matches("a:hover, button:hover, [type=checkbox]:hover");
        if (value && !isPressing && !target.matches("[type=checkbox]")) setShown((all) => ({ ...all, [name]: true }));
      },
      onSubmit(event) {
        event.preventDefault();
        if (!isSending.current) void send((event.nativeEvent as SubmitEvent).submitter);
      },
    },
  };
}
