import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { problemIn } from "#shared/client/request.ts";
import type { Shape } from "#shared/contracts/shape.ts";
import type { Words } from "#shared/i18n/staff/words.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { text } from "../context.ts";
import { titleOf } from "../staff-call.ts";
import { Fields } from "./Field.tsx";
import { faultsIn, pathInForm, sentenceFor } from "./faults.ts";
import type { FormContext } from "./field-props.ts";
import { sentValue, startingValue } from "./values.ts";

export interface FormProps {
  shape: Shape;
  /** Read once. Give the form a new `key` to start it afresh. */
  initial?: unknown;
  words?: Words;
  controls?: FormContext["controls"];
  submit: string;
  /** Shows the values, and offers no way to change them. */
  isReadOnly?: boolean;
  /** Has the browser ask before the page is left with changes unsaved. */
  guardsChanges?: boolean;
  /** Beside the button. It is given what would be sent. */
  extras?(value: unknown): ReactNode;
  /** Throws a refusal. It may return what to do once the form no longer counts as unsaved. */
  onSubmit(value: unknown): Promise<(() => void) | undefined>;
}

/** The form for a value of any shape. A refusal is shown at the field that it names. */
export function Form(props: FormProps): ReactNode {
  const { shape, initial, words, controls = {}, submit, isReadOnly, guardsChanges, extras, onSubmit } = props;
  const id = useId();
  const element = useRef<HTMLFormElement>(null);
  const isUnsaved = useRef(false);
  const [value, setValue] = useState(() => startingValue(shape, initial));
  const [{ faults, failure }, setOutcome] = useState({ faults: {} as Record<string, string>, failure: "" });
  const [isBusy, setBusy] = useState(false);

  useEffect(() => {
    const warn = (event: Event): void => void (guardsChanges && isUnsaved.current && event.preventDefault());
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [guardsChanges]);

  useEffect(() => {
    const entries = element.current?.querySelectorAll<HTMLElement>("[data-path]") ?? [];
    const first = [...entries].find(({ dataset }) => (dataset.path ?? "") in faults);
    (first?.querySelector<HTMLElement>("[aria-invalid=true]") ?? first)?.focus();
  }, [faults]);

  async function send(form: HTMLFormElement): Promise<void> {
    if (isBusy || form.querySelector("[data-uploading]")) return;
    const found = faultsIn(form);
    const hasFaults = Object.keys(found).length > 0;
    setOutcome({ faults: found, failure: hasFaults ? text.faults.summary : "" });
    if (hasFaults) return;
    setBusy(true);
    try {
      const afterwards = await onSubmit(sentValue(shape, value));
      isUnsaved.current = false;
      afterwards?.();
    } catch (error) {
      const problem = problemIn(error);
      const path = pathInForm(form, problem?.field);
      const sentence = problem ? sentenceFor(problem) : titleOf(error);
      setOutcome(
        path ? { faults: { [path]: sentence }, failure: text.faults.summary } : { faults: {}, failure: sentence },
      );
    }
    setBusy(false);
  }

  function change(update: (before: unknown) => unknown): void {
    isUnsaved.current = true;
    setValue(update);
  }

  return (
    <form
      ref={element}
      className="staff-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      <fieldset disabled={isReadOnly}>
        <Fields shape={shape} path="" value={value} onChange={change} form={{ id, words, faults, controls }} />
      </fieldset>
      <div className="form-foot">
        {failure && <Notice isError>{failure}</Notice>}
        <div className="buttons">
          {!isReadOnly && (
            <Button type="submit" look="primary" aria-busy={isBusy}>
              {submit}
            </Button>
          )}
          {extras?.(sentValue(shape, value))}
        </div>
      </div>
    </form>
  );
}
