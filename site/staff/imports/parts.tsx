import type { ReactNode } from "react";
import type { ImportReport, StaffImport } from "#shared/contracts/imports.ts";
import { columnWords, importWords } from "#shared/i18n/staff/import-words.ts";
import { importText } from "#shared/i18n/staff/imports.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import type { ImportKind } from "#shared/rules/import-kinds.ts";
import { Notice } from "#shared/ui/Notice.tsx";
import { text as kitText } from "../kit/context.ts";
import { isMoney } from "../kit/form/values.ts";
import { Badge, formats, labelOf, language, nameOfValue, Panel } from "../kit/index.ts";
import "./imports.css";

export const text = importText[language];
export const back = { href: "/staff/imports", label: consoleText[language].pages.imports };

/** An importer stops at this many. */
const MAX_FAULTS = 20;
const CHOICES = /^(kind|type|topPrizeType|status|language|until|excludedUntil)$/;
const TONES = { imported: "good", failed: "bad", checked: "warn", checking: "warn", importing: "warn" } as const;

export const fieldName = (kind: ImportKind, key: string): string => labelOf(columnWords, `${kind}.${key}`);

export function StateBadge({ state }: Pick<StaffImport, "state">): ReactNode {
  return <Badge tone={Object(TONES)[state]}>{nameOfValue(importWords, "state", state)}</Badge>;
}

export function Progress({ label, percent }: { label: string; percent: number }): ReactNode {
  return (
    <label className="import-progress">
      <span>
        <b>{label}…</b> {percent < 100 && `${percent}%`}
      </span>
      <progress value={percent} max={100} />
    </label>
  );
}

/** Rows that are already here, where `Table` reads a list call. */
function Grid({ headings, rows }: { headings: string[]; rows: ReactNode[][] }): ReactNode {
  return (
    <table className="rows">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([place, cells]) => (
          <tr key={place}>
            {headings.map((heading, across) => (
              <td key={heading} data-label={heading}>
                <div>{cells[across]}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Faults({ faults, advice }: Pick<ImportReport, "faults"> & { advice?: string }): ReactNode {
  const onLines = faults.filter(({ line }) => line !== null);
  return (
    <Panel title={text.faults}>
      <Notice isError>{onLines.length > 0 ? (advice ?? text.faultsIntro) : faults[0]?.cause}</Notice>
      {onLines.length > 0 && (
        <div className="listing">
          <Grid
            headings={["line", "column", "cause"].map((name) => labelOf(importWords, name))}
            rows={onLines.map(({ line, column, cause }) => [formats.number(line ?? 0), column || "—", cause])}
          />
        </div>
      )}
      {faults.length >= MAX_FAULTS && <p className="hint">{text.firstFaults}</p>}
    </Panel>
  );
}

function shown(value: unknown, key = ""): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? kitText.yes : kitText.no;
  if (typeof value === "number" && isMoney(key)) return formats.money(value);
  if (CHOICES.test(key)) return nameOfValue(columnWords, key, String(value));
  if (typeof value !== "object") return String(value);
  const parts = Object.values(value).map((each) => shown(each));
  return parts.filter(Boolean).join(", ");
}

export function Preview({ kind, preview }: Pick<ImportReport, "preview"> & { kind: ImportKind }): ReactNode {
  const keys = [...new Set(preview.flatMap(Object.keys))].filter((key) => preview.some((row) => shown(row[key])));
  return (
    <Panel title={text.preview}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do */}
      <section className="listing import-preview" aria-label={text.preview} tabIndex={0}>
        <Grid
          headings={keys.map((key) => fieldName(kind, key))}
          rows={preview.map((row) => keys.map((key) => shown(row[key], key) || "—"))}
        />
      </section>
    </Panel>
  );
}
