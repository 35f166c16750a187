import type { ComponentProps, ReactNode } from "react";

interface FieldProps extends ComponentProps<"input"> {
  name: string;
  label: string;
  fault?: string | false | null | undefined;
}

/** Uncontrolled, so that what was typed into a pre-rendered page survives the script's arrival. */
export function Field({ label, fault, children, ...input }: FieldProps): ReactNode {
  const faultId = `${input.name}-fault`;
  return (
    <div className="field">
      <label htmlFor={input.name} part="label">
        {label}
      </label>
      <input
        id={input.name}
        part="input"
        aria-invalid={Boolean(fault)}
        aria-describedby={fault ? faultId : undefined}
        {...input}
      />
      {children}
      {fault && (
        <p id={faultId} className="fault" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
