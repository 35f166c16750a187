import { Plus } from "lucide";
import { type ReactNode, useState } from "react";
import { keyWords, settingsText } from "#shared/i18n/staff/settings.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { ActionButton, Badge, dayAndTime, language, Screen, Table } from "../kit/index.ts";
import { ShownOnce } from "../kit/ShownOnce.tsx";

const text = settingsText[language].keys;

function status({ revokedAt }: { revokedAt: string | null }): ReactNode {
  return revokedAt ? <Badge>{text.revoked(dayAndTime(revokedAt))}</Badge> : <Badge tone="good">{text.working}</Badge>;
}

export function Page(): ReactNode {
  const [key, setKey] = useState("");
  const add = (
    <ActionButton
      call="POST /staff/keys"
      words={keyWords}
      look="primary"
      icon={Plus}
      label={text.add}
      onDone={(added) => setKey(added.key)}
    />
  );
  return (
    <Screen title={consoleText[language].pages.keys} intro={text.intro} actions={add}>
      <Table
        call="GET /staff/keys"
        words={keyWords}
        columns={["name", "use", "game", "createdAt", { name: "status", cell: status }]}
        actions={({ id, name, revokedAt }) =>
          !revokedAt && (
            <ActionButton
              call="DELETE /staff/keys/{id}"
              params={{ id }}
              look="quiet"
              label={text.revoke}
              confirm={text.revokeConfirm(name)}
              done={text.revokeDone}
            />
          )
        }
        empty={text.none}
      />
      {key && (
        <ShownOnce
          title={text.shownTitle}
          intro={text.shownIntro}
          saved={text.shownSaved}
          secret={key}
          onClose={() => setKey("")}
        />
      )}
    </Screen>
  );
}
