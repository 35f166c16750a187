import { type ReactNode, useState } from "react";
import { formText } from "#shared/i18n/form.ts";
import { clubInstant, wallClock } from "#shared/rules/club-time.ts";
import { language, text, timeZone } from "../context.ts";
import { nameOfValue } from "../wording.ts";
import { controlAt, Entries, Entry, Notes } from "./Entry.tsx";
import type { FieldProps } from "./field-props.ts";
import { isMoney, mayBeEmpty } from "./values.ts";

const INPUT_TYPES: Record<string, string> = {
  colour: "color",
  secret: "password",
  email: "email",
  day: "date",
  time: "time",
};
/** Longer than any link. */
const LONG_FROM = 501;

const isOptional = ({ shape }: FieldProps): boolean => mayBeEmpty(shape) && (shape.default ?? null) === null;

/** Password managers go by these. */
function autoCompleteFor({ path, siblings = {} }: FieldProps): string {
  if (path === "currentPassword") return "current-password";
  if (!("code" in siblings && ("password" in siblings || "currentPassword" in siblings))) return "off";
  const password = "email" in siblings ? "current-password" : "new-password";
  return { email: "username", password, code: "one-time-code" }[path] ?? "off";
}

export function TextField(props: FieldProps<"text" | "wording">): ReactNode {
  const { shape, value, onChange } = props;
  const isLong = shape.control === "long" || (!shape.control && (shape.maxLength ?? 0) >= LONG_FROM);
  const Control = isLong ? "textarea" : "input";
  const type = INPUT_TYPES[shape.control ?? ""];
  return (
    <Entry {...props} isOptional={isOptional(props)} className={isLong ? "wide" : ""}>
      <Control
        {...controlAt(props)}
        {...(isLong ? { rows: 4 } : { type })}
        value={(value as string | null) ?? ""}
        required={!mayBeEmpty(shape) && Boolean(shape.minLength || type)}
        data-most={shape.maxLength}
        autoComplete={autoCompleteFor(props)}
        onChange={({ currentTarget: { value: typed } }) => onChange(() => typed)}
      />
    </Entry>
  );
}

/** Typed on the club's clock, whatever the browser's zone. */
export function InstantField(props: FieldProps<"text" | "wording">): ReactNode {
  const { shape, value, onChange } = props;
  const [shown] = useState(() =>
    value
      ? wallClock(new Date(value as string), timeZone)
          .slice(0, 16)
          .replace(" ", "T")
      : "",
  );
  function read({ value: typed, validity }: HTMLInputElement): void {
    const [day = "", time = ""] = typed.split("T");
    onChange(() => (typed && validity.valid ? clubInstant(day, time, timeZone).toISOString() : null));
  }
  return (
    <Entry {...props} isOptional={isOptional(props)} hint={`(${timeZone})`}>
      <input
        {...controlAt(props)}
        type="datetime-local"
        min="1900-01-01T00:00"
        max="8999-12-31T23:59"
        defaultValue={shown}
        required={!mayBeEmpty(shape)}
        onChange={(event) => read(event.currentTarget)}
      />
    </Entry>
  );
}

/** Cents are typed as dollars. */
export function NumberField(props: FieldProps<"number">): ReactNode {
  const { shape, path, value, onChange } = props;
  const scale = isMoney(path) ? 100 : 1;
  const scaled = (number: unknown): number | undefined => (typeof number === "number" ? number / scale : undefined);
  const [shown] = useState(() => scaled(value));
  function read({ valueAsNumber: typed }: HTMLInputElement): void {
    onChange(() => (Number.isNaN(typed) ? null : scale === 1 ? typed : Math.round(typed * scale)));
  }
  return (
    <Entry {...props} isOptional={isOptional(props)}>
      <div className={scale === 1 ? undefined : "dollars"}>
        <input
          {...controlAt(props)}
          type="number"
          min={scaled(shape.min)}
          max={scaled(shape.max)}
          step={shape.isWhole ? 1 / scale : "any"}
          defaultValue={shown}
          required={!isOptional(props)}
          onChange={(event) => read(event.currentTarget)}
          onWheel={(event) => event.currentTarget.blur()}
        />
      </div>
    </Entry>
  );
}

export function NumbersField(props: FieldProps<"list">): ReactNode {
  const { shape, value, onChange } = props;
  const [shown] = useState(() => (value as number[]).join(", "));
  const required = !mayBeEmpty(shape) && Boolean(shape.min);
  return (
    <Entry {...props} isOptional={!required} hint={text.numbersHint} className="wide">
      <input
        {...controlAt(props)}
        defaultValue={shown}
        pattern="[\d\s,]*"
        required={required}
        autoComplete="off"
        onChange={({ currentTarget: { value: typed } }) => onChange(() => typed.match(/\d+/g)?.map(Number) ?? [])}
      />
    </Entry>
  );
}

export function CheckField(props: Omit<FieldProps, "shape">): ReactNode {
  const { path, label, value, onChange } = props;
  return (
    <div className="entry ticked" data-path={path}>
      <label className="check">
        <input
          {...controlAt(props)}
          type="checkbox"
          checked={Boolean(value)}
          onChange={({ currentTarget: { checked } }) => onChange(() => checked)}
        />
        {label}
      </label>
      <Notes {...props} />
    </div>
  );
}

export function ChoiceField(props: FieldProps<"choice"> & { nameOf?(option: string | number): string }): ReactNode {
  const { shape, path, value, onChange, form, nameOf = (option) => nameOfValue(form.words, path, option) } = props;
  const isChosen = shape.options.includes(value as string);
  return (
    <Entry {...props} isOptional={isOptional(props)}>
      <select
        {...controlAt(props)}
        value={isChosen ? String(value) : ""}
        required={!isOptional(props)}
        onChange={({ currentTarget: { value: chosen } }) =>
          onChange(() => shape.options.find((option) => String(option) === chosen) ?? null)
        }
      >
        {(isOptional(props) || !isChosen) && (
          <option value="">{isOptional(props) ? text.none : formText[language].choose}</option>
        )}
        {shape.options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </Entry>
  );
}

export function ChoicesField(props: FieldProps<"list"> & { options: (string | number)[] }): ReactNode {
  const { options, path, value, onChange, form } = props;
  const chosen = value as unknown[];
  return (
    <Entries {...props}>
      <div className="choices">
        {options.map((option) => (
          <label key={option} className="check">
            <input
              type="checkbox"
              checked={chosen.includes(option)}
              onChange={() => onChange(() => options.filter((each) => chosen.includes(each) !== (each === option)))}
            />
            {nameOfValue(form.words, path, option)}
          </label>
        ))}
      </div>
    </Entries>
  );
}
