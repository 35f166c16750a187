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
import { useForm } from "../form/use-form.ts";

function leave(notice: "deactivated" | "erased"): void {
  tellOtherTabs();
  location.replace(noticePath(notice));
}

export function Deactivate({ language }: { language: Language }): ReactNode {
  const text = settingsText[language].deactivate;
  const [isAsking, setAsking] = useState(false);
  const form = useForm({
    language,
    submit: () => call("POST /me/deactivation", {}, { language }).then(() => leave("deactivated")),
  });
  return (
    <div className="actions">
      <Button className="button danger" disabled={!form.isReady} onClick={() => setAsking(true)}>
        {text.button}
      </Button>
      {isAsking && (
        <ConfirmDialog
          {...{ language, form }}
          title={text.ask}
          confirmLabel={text.confirm}
          onClose={() => setAsking(false)}
        >
          <p>{text.effects[2]}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

export function Erase({ language, email }: { language: Language; email: string }): ReactNode {
  const [text, password] = [settingsText[language].data, passwordText[language]];
  const [isAsking, setAsking] = useState(false);
  const form = useForm<"currentPassword">({
    language,
    check: ({ currentPassword }) => ({ currentPassword: !currentPassword && password.missing }),
    submit: ({ currentPassword }) =>
      call("POST /me/erasure", { body: { currentPassword } }, { language }).then(() => leave("erased")),
  });
  return (
    <div className="actions">
      <Button className="button danger" disabled={!form.isReady} onClick={() => setAsking(true)}>
        {text.erase}
      </Button>
      {isAsking && (
        <ConfirmDialog
          {...{ language, form }}
          title={text.ask}
          confirmLabel={text.confirm}
          onClose={() => setAsking(false)}
        >
          <p>{text.final}</p>
          <Username email={email} />
          <PasswordField {...form.field("currentPassword")} language={language} label={password.current} />
        </ConfirmDialog>
      )}
    </div>
  );
}
