import type { ReactNode } from "react";
import type { RecordKind } from "#shared/rules/record-kinds.ts";
import type { PageProps } from "../kit/index.ts";
import { NewRecord, StoredRecord } from "./RecordEditor.tsx";
import { RecordList } from "./RecordList.tsx";
import "./records.css";

/** Every kind of record: its list, `new`, or one of them. */
export function Page({ name, id }: PageProps): ReactNode {
  const kind = name as RecordKind;
  if (!id) return <RecordList kind={kind} />;
  return id === "new" ? <NewRecord kind={kind} /> : <StoredRecord kind={kind} id={id} />;
}
