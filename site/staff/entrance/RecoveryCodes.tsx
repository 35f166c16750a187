import { Download } from "lucide";
import type { ReactNode } from "react";
import { accessText } from "#shared/i18n/staff/access.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { language } from "../kit/context.ts";

const text = accessText[language];

export function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved(): void }): ReactNode {
  return (
    <>
      <p>{text.codesIntro}</p>
      <ul className="plain-list recovery-codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="buttons">
        <Button look="primary" onClick={onSaved}>
          {text.codesSaved}
        </Button>
        <a className="button" download="recovery-codes.txt" href={`data:text/plain,${codes.join("%0A")}%0A`}>
          <Icon shape={Download} />
          {text.downloadCodes}
        </a>
      </div>
    </>
  );
}
