import { Trash2 } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import type { ImportReport, StaffImport } from "#shared/contracts/imports.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Form } from "../kit/form/Form.tsx";
import { ActionButton, Empty, formats, Loaded, Panel, Screen, Stat, staffCall, useAnswer } from "../kit/index.ts";
import { Choices } from "./Choices.tsx";
import { back, Faults, Preview, Progress, StateBadge, text } from "./parts.tsx";

const POLL_MS = 400;

const isRunning = ({ state }: StaffImport): boolean => state === "checking" || state === "importing";

function Running({ state, percentRead }: StaffImport): ReactNode {
  const [reading, ending] = state === "checking" ? [text.checking, text.finishing] : [text.importing, text.storing];
  return (
    <Panel>
      <Progress label={percentRead < 100 ? reading : ending} percent={percentRead} />
      <p className="hint">{text.mayLeave}</p>
    </Panel>
  );
}

function Figures({ file, report }: { file: StaffImport; report?: ImportReport }): ReactNode {
  const labels = file.state === "imported" ? text.were : text.wouldBe;
  const { skippedColumns = [], notes = [] } = report ?? {};
  const remarks = [...(skippedColumns.length > 0 ? [text.skipped(skippedColumns.join(", "))] : []), ...notes];
  return (
    <>
      <p role="status">
        <b>{file.state === "imported" ? text.imported : text.checked}</b>
      </p>
      <div className="stats">
        {(["added", "updated", "unchanged"] as const).map((name) => (
          <Stat key={name} label={labels[name]} value={formats.number(file[name] ?? 0)} />
        ))}
      </div>
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
    </>
  );
}

/** Between runs: what the last one found, and what can be done next. */
function Waiting(file: StaffImport): ReactNode {
  const { id, kind, state, choices } = file;
  const [isChanging, setChanging] = useState(false);
  const isChoosing = state === "ready" || state === "failed" || isChanging;
  const report = useAnswer("GET /staff/imports/{id}/report", { params: { id } });
  const layout = useAnswer("GET /staff/imports/{id}/layout", isChoosing ? { params: { id } } : null);

  async function importIt(): Promise<undefined> {
    await staffCall("POST /staff/imports/{id}/runs", { params: { id }, body: { ...choices, isCheck: false } });
  }

  function content(found: ImportReport): ReactNode {
    if (isChoosing) {
      return (
        <>
          {found.faults.length > 0 && <Faults faults={found.faults} />}
          <Loaded from={layout}>
            {(read) =>
              read.faults.length > 0 ? (
                <Faults faults={read.faults} advice={text.unreadable} />
              ) : (
                <Choices {...file} layout={read} />
              )
            }
          </Loaded>
        </>
      );
    }
    return (
      <>
        <Panel>
          <Figures file={file} report={found} />
          {state === "checked" && choices?.sendMail && <p>{text.willMail}</p>}
          {state === "checked" && (
            <Form
              shape={{ kind: "group", fields: {} }}
              submit={text.run}
              onSubmit={importIt}
              extras={() => <Button onClick={() => setChanging(true)}>{text.change}</Button>}
            />
          )}
        </Panel>
        {found.preview.length > 0 && <Preview kind={kind} preview={found.preview} />}
      </>
    );
  }
  return <Loaded from={report}>{content}</Loaded>;
}

function Stage(file: StaffImport): ReactNode {
  if (isRunning(file)) return <Running {...file} />;
  if (file.state === "uploading" || file.state === "lapsed") return <Empty>{text.noFile}</Empty>;
  if (file.isMine) return <Waiting key={file.run} {...file} />;
  return file.state === "imported" ? <Figures file={file} /> : <Empty>{text.notMine}</Empty>;
}

export function OneImport({ id }: { id: string }): ReactNode {
  const latest = useAnswer("GET /staff/imports/{id}", { params: { id } });
  // A reading that fails, as while a node restarts, must not end the watching.
  const [known, setKnown] = useState<StaffImport>();
  if (latest.answer && latest.answer !== known) setKnown(latest.answer);
  useEffect(() => {
    const timer = known && isRunning(known) && !latest.isStale ? setTimeout(latest.reload, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  });

  function screen(file: StaffImport): ReactNode {
    const { kind, state, isMine } = file;
    const actions = isMine && !isRunning(file) && (
      <>
        <a className="button" href={`/staff/imports/${kind}`}>
          {text.another}
        </a>
        {state !== "imported" && state !== "lapsed" && (
          <ActionButton
            call="DELETE /staff/imports/{id}/file"
            params={{ id }}
            icon={Trash2}
            label={text.discard}
            confirm={text.discardConfirm}
            onDone={() => location.assign(back.href)}
          />
        )}
      </>
    );
    const intro = (
      <>
        {text.kinds[kind][0]} <StateBadge state={state} />
      </>
    );
    return (
      <Screen title={file.fileName} intro={intro} back={back} actions={actions}>
        <Stage {...file} />
      </Screen>
    );
  }
  return <Loaded from={{ ...latest, answer: known }}>{screen}</Loaded>;
}
