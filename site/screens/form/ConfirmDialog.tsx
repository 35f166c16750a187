import type { ReactNode } from "react";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { Form, Submit } from "./Form.tsx";
import type { FormState } from "./use-form.ts";

interface ConfirmDialogProps {
  language: Language;
  title: string;
  confirmLabel: string;
  form: Pick<FormState, "formProps" | "error" | "isBusy">;
  children: ReactNode;
  onClose(): void;
}

/** Cancel comes first, so that it is what a stray Enter presses. */
export function ConfirmDialog({
  language,
  title,
  confirmLabel,
  form,
  children,
  onClose,
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog aria-labelledby="confirm-title" onClose={onClose}>
      <h2 id="confirm-title">{title}</h2>
      <Form form={{ ...form, isReady: true }}>
        {children}
        <div className="actions">
          <Button onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
            {formText[language].cancel}
          </Button>
          <Submit form={{ ...form, isReady: true }}>{confirmLabel}</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
