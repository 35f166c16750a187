import type { AriaAttributes, ComponentProps, ReactNode } from "react";

interface Labelled {
  name: string;
  label: ReactNode;
  fault?: string | undefined;
}

function described({ name, fault }: Omit<Labelled, "label">): AriaAttributes & { id: string; name: string } {
  return { id: name, name, "aria-invalid": Boolean(fault), "aria-describedby": fault ? `${name}-fault` : undefined };
}

function Fault({ name, fault }: Omit<Labelled, "label">): ReactNode {
  return (
    fault && (
      <p id={`${name}-fault`} className="fault" role="alert">
        {fault}
      </p>
    )
  );
}

export function Select({ name, label, fault, ...select }: Labelled & ComponentProps<"select">): ReactNode {
  return (
    <div className="field">
      <label htmlFor={name}>{label}</label>
      <select {...described({ name, fault })} {...select} />
      <Fault name={name} fault={fault} />
    </div>
  );
}

export function TextArea({ name, label, fault, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <div className="field">
      <label htmlFor={name}>{label}</label>
      <textarea {...described({ name, fault })} {...area} />
      <Fault name={name} fault={fault} />
    </div>
  );
}

export function Checkbox({ name, label, fault, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <div>
      <label className="check">
        <input type="checkbox" {...described({ name, fault })} {...input} />
        <span>{label}</span>
      </label>
      <Fault name={name} fault={fault} />
    </div>
  );
}
