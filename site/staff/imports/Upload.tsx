import { FileUp } from "lucide";
import { type ReactNode, useState } from "react";
import { problemIn } from "#shared/client/request.ts";
import { FILE_KEPT_HOURS, type ImportKind, MAX_IMPORT_BYTES, PART_BYTES } from "#shared/rules/import-kinds.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { Panel, Screen, staffCall, staffUpload, titleOf } from "../kit/index.ts";
import { back, Progress, text } from "./parts.tsx";

/** A part is sent again after each, if the club gave no answer or could not take it. */
const RETRY_PAUSES_MS = [500, 2000, 5000];

async function persistently(send: () => Promise<unknown>, [pauseMs, ...later] = RETRY_PAUSES_MS): Promise<void> {
  try {
    await send();
  } catch (error) {
    if (!pauseMs || (problemIn(error)?.status ?? 500) < 500) throw error;
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    await persistently(send, later);
  }
}

async function upload(kind: ImportKind, file: File, onProgress: (percent: number) => void): Promise<number> {
  const { id } = await staffCall("POST /staff/imports", { body: { kind, fileName: file.name, bytes: file.size } });
  for (let start = 0; start < file.size; start += PART_BYTES) {
    const part = file.slice(start, start + PART_BYTES);
    const input = { params: { id, place: start / PART_BYTES } };
    const report = (percent: number): void => onProgress(Math.floor((100 * start + percent * part.size) / file.size));
    await persistently(() => staffUpload("PUT /staff/imports/{id}/parts/{place}", input, part, report));
  }
  return id;
}

export function Upload({ kind }: { kind: ImportKind }): ReactNode {
  const [percent, setPercent] = useState<number | null>(null);
  const [failure, setFailure] = useState("");
  const [title, about] = text.kinds[kind];

  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const fault = file.size === 0 ? text.empty : file.size > MAX_IMPORT_BYTES ? text.tooLarge : "";
    setFailure(fault);
    if (fault) return;
    setPercent(0);
    try {
      location.assign(`/staff/imports/${await upload(kind, file, setPercent)}`);
    } catch (error) {
      setFailure(titleOf(error));
    }
    setPercent(null);
  }

  return (
    <Screen title={title} intro={about} back={back}>
      <Panel>
        {percent === null ? (
          <label className="import-drop empty">
            <Icon shape={FileUp} />
            <span className="button primary">{text.choose}</span>
            <input
              type="file"
              accept={kind === "region" ? ".geojson,.json" : ".csv,.tsv,.txt,.dat"}
              onChange={(event) => take(event.currentTarget)}
            />
          </label>
        ) : (
          <Progress label={text.uploading} percent={percent} />
        )}
        {failure && <Notice isError>{failure}</Notice>}
        <p className="hint">{text.privacy(FILE_KEPT_HOURS)}</p>
      </Panel>
    </Screen>
  );
}
