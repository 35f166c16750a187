import type { ReactNode } from "react";
import { text } from "../context.ts";
import { hintOf } from "../wording.ts";
import type { FieldProps, FormContext } from "./field-props.ts";

type Place = Pick<FieldProps, "path" | "form">;

interface ControlAttributes {
  id: string;
  name: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

const idAt = (form: FormContext, path: string): string => `${form.id}-${path}`;

/** What ties a control to its label, hint and fault. */
export function controlAt({ form, path }: Place): ControlAttributes {
  const id = idAt(form, path);
  return { id, name: path, "aria-invalid": path in form.faults, "aria-describedby": `${id}-notes` };
}

export function Notes({ form, path, hint }: Place & { hint?: string }): ReactNode {
  const said = [hintOf(form.words, path), hint].filter(Boolean).join(" ");
  return (
    <div id={`${idAt(form, path)}-notes`} className="notes">
      {form.faults[path] && <p className="fault">{form.faults[path]}</p>}
      {said && <p className="hint">{said}</p>}
    </div>
  );
}

interface EntryProps extends Place {
  label: ReactNode;
  isOptional?: boolean;
  hint?: string;
  className?: string;
  children?: ReactNode;
}

const optional = <small aria-hidden> {text.optional}</small>;

/** One control with its label. */
export function Entry({ form, path, label, isOptional, hint, className = "", children }: EntryProps): ReactNode {
  return (
    <div className={`entry ${className}`} data-path={path}>
      <div className="entry-label">
        <label htmlFor={idAt(form, path)}>{label}</label>
        {isOptional && optional}
      </div>
      {children}
      <Notes form={form} path={path} hint={hint} />
    </div>
  );
}

/** Several controls under one name. */
export function Entries({ form, path, label, isOptional, hint, className = "", children }: EntryProps): ReactNode {
  return (
    <fieldset
      className={`entries ${className}`}
      data-path={path}
      tabIndex={-1}
      aria-describedby={`${idAt(form, path)}-notes`}
    >
      <legend>
        {label}
        {isOptional && optional}
      </legend>
      {children}
      <Notes form={form} path={path} hint={hint} />
    </fieldset>
  );
}
