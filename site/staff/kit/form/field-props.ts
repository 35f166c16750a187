import type { ReactNode } from "react";
import type { Shape } from "#shared/contracts/shape.ts";
import type { Words } from "#shared/i18n/staff/words.ts";

/** What all the fields of one form share. */
export interface FormContext {
  id: string;
  words: Words | undefined;
  /** By path, such as `prizes[0].name.en`. */
  faults: Record<string, string>;
  /** Controls to use in place of the usual ones, by the end of their path. */
  controls: Record<string, (props: FieldProps) => ReactNode>;
}

export interface FieldProps<Kind extends Shape["kind"] = Shape["kind"]> {
  shape: Shape & { kind: Kind };
  path: string;
  label: string;
  value: unknown;
  /** The group that the field is in. */
  siblings?: Record<string, unknown>;
  /** Takes a function of the value, so that an upload that ends late undoes no typing. */
  onChange(change: (before: unknown) => unknown): void;
  form: FormContext;
}
