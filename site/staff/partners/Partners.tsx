import { Plus } from "lucide";
import type { ReactNode } from "react";
import { formText } from "#shared/i18n/form.ts";
import { staffPartnersText } from "#shared/i18n/staff/partners.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { DEFAULT_PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { ActionButton, language, Screen, Table } from "../kit/index.ts";

const text = staffPartnersText[language];
const { words } = text;

export function Page(): ReactNode {
  const add = (
    <ActionButton
      call="POST /staff/partners"
      words={words}
      initial={{ scopes: DEFAULT_PARTNER_SCOPES }}
      look="primary"
      icon={Plus}
      label={text.add}
      done={text.added}
    />
  );
  return (
    <Screen title={consoleText[language].pages.partners} intro={text.intro} actions={add}>
      <Table
        call="GET /staff/partners"
        words={words}
        columns={["name", "origin", "scopes"]}
        empty={text.none}
        actions={({ id, origin, name, scopes }) => {
          const partner = { params: { id }, words, look: "quiet", title: origin } as const;
          return (
            <>
              <ActionButton
                {...partner}
                call="PUT /staff/partners/{id}"
                initial={{ name, scopes }}
                label={text.edit}
                submit={formText[language].save}
                done={text.changed}
              />
              <ActionButton
                {...partner}
                call="DELETE /staff/partners/{id}"
                label={text.remove}
                confirm={text.removeConfirm(origin)}
                done={text.removed}
              />
            </>
          );
        }}
      />
    </Screen>
  );
}
