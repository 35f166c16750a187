import { type ReactNode, useState } from "react";
import { call } from "#shared/client/call.ts";
import { tellOtherTabs } from "#shared/client/session.ts";
import type { Language } from "#shared/i18n/language.ts";
import { passwordText } from "#shared/i18n/password.ts";
import { settingsText } from "#shared/i18n/settings/index.ts";
import { Button } from "#shared/ui/Button.tsx";
import { noticePath } from "../../paths.ts";
import { ConfirmDialog } from "../form/ConfirmDialog.tsx";
import { PasswordField, Username } from "../form/PasswordField.tsx";
import { type FormState, useForm } from "../form/use-form.ts";

function leave(notice: "deactivated" | "erased"): void {
  tellOtherTabs();
  location.replace(noticePath(notice));
}

interface DangerButtonProps {
  language: Language;
  form: Pick<FormState, "formProps" | "error" | "isBusy" | "isReady">;
  label: string;
  text: { ask: string; confirm: string };
  /** What the dialog that asks first holds. */
  children: ReactNode;
}

function DangerButton({ language, form, label, text, children }: DangerButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="actions">
      <Button className="button danger" disabled={!form.isReady} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          {...{ language, form }}
          title={text.ask}
          confirmLabel={text.confirm}
          onClose={() => setAsking(false)}
        >
          {children}
        </ConfirmDialog>
      )}
    </div>
  );
}

export function Deactivate({ language }: { language: Language }): ReactNode {
  const text = settingsText[language].deactivate;
  const form = useForm({
    language,
    submit: () => call("POST /me/deactivation", {}, { language }).then(() => leave("deactivated")),
  });
  return (
    <DangerButton {...{ language, form, text }} label={text.button}>
      <p>{text.effects[2]}</p>
    </DangerButton>
  );
}

export function Erase({ language, email }: { language: Language; email: string }): ReactNode {
  const [text, password] = [settingsText[language].data, passwordText[language]];
  const form = useForm<"currentPassword">({
    language,
    check: ({ currentPassword }) => ({ currentPassword: !currentPassword && password.missing }),
    submit: ({ currentPassword }) =>
      call("POST /me/erasure", { body: { currentPassword } }, { language }).then(() => leave("erased")),
  });
  return (
    <DangerButton {...{ language, form, text }} label={text.erase}>
      <p>{text.final}</p>
      <Username email={email} />
      <PasswordField {...form.field("currentPassword")} language={language} label={password.current} />
    </DangerButton>
  );
}
