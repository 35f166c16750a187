import type { ReactNode } from "react";
import { accessText } from "#shared/i18n/staff/access.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { can, language, Panel, Screen, session, timeZone } from "../kit/index.ts";
import { consolePages, menuFor, pagePath } from "../pages.ts";
import { SetupReminder } from "../settings/Checklist.tsx";

const FEW_CODES = 2;
const text = consoleText[language];

export function Page(): ReactNode {
  return (
    <Screen title={text.welcome(session.name)} intro={text.zoneNote(timeZone)}>
      {session.recoveryCodesLeft <= FEW_CODES && <Notice>{accessText[language].fewCodes}</Notice>}
      {can("GET /staff/setup") && <SetupReminder />}
      {menuFor(session.calls, text).map(({ group, names }) => (
        <Panel key={group} title={text.groups[group]}>
          <ul className="plain-list doors">
            {names.map((name) => (
              <li key={name}>
                <a href={pagePath(name)}>
                  <Icon shape={consolePages[name].icon} />
                  {text.pages[name]}
                </a>
              </li>
            ))}
          </ul>
        </Panel>
      ))}
    </Screen>
  );
}
