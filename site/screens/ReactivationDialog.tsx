import { type ReactNode, useState } from "react";
import { request } from "#shared/client/request.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { signInText } from "#shared/i18n/sign-in.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Dialog } from "#shared/ui/Dialog.tsx";
import { ConfirmDialog } from "./form/ConfirmDialog.tsx";
import { useForm } from "./form/use-form.ts";

export function ReactivationDialog({
  language,
  email,
  onClose,
}: {
  language: Language;
  email: string;
  onClose(): void;
}): ReactNode {
  const text = signInText[language].reactivation;
  const [isSent, setSent] = useState(false);
  const form = useForm({
    language,
    submit: () => request("POST /reactivations", { body: { email } }, { language }).then(() => setSent(true)),
  });

  if (!isSent) {
    return (
      <ConfirmDialog {...{ language, form, onClose }} title={text.ask} confirmLabel={text.confirm}>
        <p>{text.body}</p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog aria-labelledby="sent-title" onClose={onClose}>
      <h2 id="sent-title">{text.sent}</h2>
      <p>{text.sentBody(email)}</p>
      <form method="dialog">
        <Button look="primary" type="submit">
          {formText[language].close}
        </Button>
      </form>
    </Dialog>
  );
}
