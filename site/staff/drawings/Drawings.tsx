import type { ReactNode } from "react";
import type { DrawingSummary } from "#shared/contracts/drawings.ts";
import { drawsText, drawsWords as words } from "#shared/i18n/staff/draws.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { ActionButton, Badge, language, nameOfValue, Screen, say, Table } from "../kit/index.ts";

const TONES = { upcoming: "plain", open: "good", closed: "warn", drawn: "plain" } as const;
const text = drawsText[language];

function named({ name, number }: DrawingSummary): ReactNode {
  return (
    <>
      {say(name)} <small>{text.drawing(number)}</small>
    </>
  );
}

export function Page(): ReactNode {
  return (
    <Screen title={consoleText[language].pages.drawings} intro={text.drawingsIntro}>
      <Table
        call="GET /staff/drawings"
        words={words}
        columns={[
          { name: "name", cell: named },
          {
            name: "stage",
            cell: ({ stage }) => <Badge tone={TONES[stage]}>{nameOfValue(words, "stage", stage)}</Badge>,
          },
          "entriesCloseAt",
          "drawDate",
          "entryCount",
        ]}
        link={({ drawingId }) => `/drawings/${drawingId}`}
        actions={({ drawingId: id, stage }) =>
          stage === "closed" && (
            <ActionButton
              call="POST /staff/drawings/{id}/signature"
              params={{ id }}
              words={words}
              look="quiet"
              label={text.sign}
              confirm={text.signConfirm}
              done={text.signed}
            />
          )
        }
        empty={text.noDrawings}
      />
    </Screen>
  );
}
