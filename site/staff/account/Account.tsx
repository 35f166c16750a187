import { type ReactNode, useState } from "react";
import { accessText } from "#shared/i18n/staff/access.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { RecoveryCodes } from "../entrance/RecoveryCodes.tsx";
import { ActionButton, Facts, labelOf, language, Modal, nameOfValue, Panel, Screen, session } from "../kit/index.ts";

const text = accessText[language];
const words = {
  fields: { ...text.words.fields, password: text.newPassword },
  hints: { ...text.words.hints, password: text.passwordHint },
};

export function Page(): ReactNode {
  const [codes, setCodes] = useState<string[] | null>(null);
  const [codesLeft, setCodesLeft] = useState(session.recoveryCodesLeft);
  const changePassword = (
    <ActionButton call="PUT /staff/me/password" words={words} label={text.changePassword} done={text.passwordChanged} />
  );
  const renewCodes = (
    <ActionButton
      call="POST /staff/me/recovery-codes"
      words={words}
      label={text.renewCodes}
      confirm={text.renewConfirm}
      onDone={({ recoveryCodes }) => {
        setCodes(recoveryCodes);
        setCodesLeft(recoveryCodes.length);
      }}
    />
  );
  return (
    <Screen title={consoleText[language].pages.account}>
      <Panel title={session.name} actions={changePassword}>
        <Facts
          items={[
            [labelOf(words, "email"), session.email],
            [labelOf(words, "role"), nameOfValue(words, "role", session.role)],
          ]}
        />
      </Panel>
      <Panel title={text.twoStep} actions={renewCodes}>
        <Facts items={[[text.codesLeft, codesLeft]]} />
        <p className="hint">{text.newPhone}</p>
      </Panel>
      {codes && (
        <Modal title={text.codesTitle} onClose={() => setCodes(null)}>
          <RecoveryCodes codes={codes} onSaved={() => setCodes(null)} />
        </Modal>
      )}
    </Screen>
  );
}
