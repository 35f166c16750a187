import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from "react";
import type { Shape } from "#shared/contracts/shape.ts";
import type { Words } from "#shared/i18n/staff/words.ts";
import { text } from "./context.ts";
import type { Filters } from "./use-filters.ts";
import { labelOf, nameOfValue } from "./wording.ts";

const TYPING_PAUSE_MS = 300;

/** Reports what was typed once the typing pauses, or on Enter. */
export function PausingInput({
  onPause,
  ...input
}: Omit<ComponentProps<"input">, "onPause"> & { onPause(value: string): void }): ReactNode {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  function report({ value }: HTMLInputElement, afterMs: number): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => onPause(value.trim()), afterMs);
  }
  return (
    <input
      {...input}
      onInput={(event) => report(event.currentTarget, TYPING_PAUSE_MS)}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        report(event.currentTarget, 0);
      }}
    />
  );
}

interface FilterBarProps {
  fields: [name: string, shape: Shape][];
  filters: Filters;
  words: Words | undefined;
  onChange(changes: Filters): void;
}

export function FilterBar({ fields, filters, words, onChange }: FilterBarProps): ReactNode {
  const prefix = useId();

  function control(name: string, shape: Shape): ReactNode {
    const [id, set] = [prefix + name, (value: string): void => onChange({ [name]: value })];
    const value = filters[name] ?? String(shape.default ?? "");
    if (shape.kind !== "choice" && shape.kind !== "boolean") {
      const isDay = shape.kind === "text" && shape.control === "day";
      const type = isDay ? "date" : shape.kind === "number" ? "number" : "search";
      return <PausingInput id={id} type={type} defaultValue={value} autoComplete="off" onPause={set} />;
    }
    const options =
      shape.kind === "choice"
        ? shape.options.map((option) => [String(option), nameOfValue(words, name, option)])
        : Object.entries({ true: text.yes, false: text.no });
    return (
      <select id={id} value={value} onChange={(event) => set(event.currentTarget.value)}>
        {shape.default === undefined && <option value="">{text.any}</option>}
        {options.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
    );
  }

  return (
    <div className="filters">
      {fields.map(([name, shape]) => (
        <div key={name} className={name === "q" ? "entry wide" : "entry"}>
          <label htmlFor={prefix + name}>{labelOf(words, name)}</label>
          {control(name, shape)}
        </div>
      ))}
    </div>
  );
}
