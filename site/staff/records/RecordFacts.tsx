import { Download } from "lucide";
import type { ReactNode } from "react";
import { recordWords } from "#shared/i18n/staff/record-words.ts";
import { recordText } from "#shared/i18n/staff/records.ts";
import type { RecordKind } from "#shared/rules/record-kinds.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { ActionButton, can, formats, labelOf, language, Panel, staffUrl, toast } from "../kit/index.ts";
import type { Stored } from "./RecordEditor.tsx";
import { stockOf } from "./RecordList.tsx";

type Downloaded = "GET /staff/activities/{id}/answers" | "GET /staff/code-batches/{id}/codes";

const text = recordText[language];

/** What changes as players act, and so stands apart from the form. */
export function RecordFacts({ kind, stored }: { kind: RecordKind; stored: Stored }): ReactNode {
  const [words, params] = [recordWords(kind), { id: stored.id }];
  if (kind === "rewards") {
    const restock =
      stored.type === "EXTERNAL" ? (
        <ActionButton
          call="POST /staff/rewards/{id}/codes"
          params={params}
          words={{ ...words, hints: { ...words.hints, codes: text.codesHint } }}
          label={text.addCodes}
          onDone={({ added, skipped }) => toast(text.codesAdded(added, skipped))}
        />
      ) : (
        <ActionButton
          call="PUT /staff/rewards/{id}/stock"
          params={params}
          initial={stored}
          words={words}
          label={text.setStock}
          done={text.stockSet}
        />
      );
    return <Panel title={`${labelOf(words, "stock")}: ${stockOf(stored)}`} actions={restock} />;
  }
  function download(call: Downloaded, label: string): ReactNode {
    return (
      can(call) && (
        <a className="button" download href={staffUrl(call, { params })}>
          <Icon shape={Download} />
          {label}
        </a>
      )
    );
  }
  if (stored.type === "survey" || stored.type === "poll") {
    const answers = download("GET /staff/activities/{id}/answers", text.downloadAnswers);
    return answers && <Panel title={text.answers} actions={answers} />;
  }
  if (kind !== "code-batches") return null;
  const codes = download("GET /staff/code-batches/{id}/codes", text.downloadCodes);
  return <Panel title={`${labelOf(words, "used")}: ${formats.number(stored.used ?? 0)}`} actions={codes} />;
}
