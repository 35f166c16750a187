import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { Button } from "#shared/ui/Button.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import type { FormState } from "./use-form.ts";

type OfForm = { form: Pick<FormState, "formProps" | "error" | "isReady" | "isBusy"> };

/** A form, with the club's refusal above its fields. Its page imports `styles/form-panel.css`. */
export function Form({ form, children, ...props }: OfForm & ComponentProps<"form">): ReactNode {
  const refusal = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (form.error) refusal.current?.scrollIntoView({ block: "center" });
  }, [form.error]);
  return (
    <form method="post" className="form" noValidate {...form.formProps} {...props}>
      {form.error && (
        <div ref={refusal}>
          <Notice isError>{form.error}</Notice>
        </div>
      )}
      {children}
    </form>
  );
}

/** While busy it stays enabled, and so keeps the focus. */
export function Submit({ form, disabled, ...props }: OfForm & Omit<ComponentProps<"button">, "form">): ReactNode {
  return (
    <Button look="primary" type="submit" disabled={!form.isReady || disabled} aria-busy={form.isBusy} {...props} />
  );
}
