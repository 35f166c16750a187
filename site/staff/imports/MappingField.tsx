import type { ReactNode } from "react";
import type { ImportLayout, Mapping } from "#shared/contracts/imports.ts";
import type { ImportKind } from "#shared/rules/import-kinds.ts";
import { controlAt, Entries, Entry } from "../kit/form/Entry.tsx";
import type { FieldProps } from "../kit/form/field-props.ts";
import { ChoiceField } from "../kit/form/simple-fields.tsx";
import { fieldName, text } from "./parts.tsx";

const EXAMPLES = 3;
const LINE_SHOWN = 50;

/** Until someone says where the headings are, there is no line. A guess would lose a first row of data unseen. */
export type MappingDraft = Omit<Mapping, "headerLine"> & { headerLine: number | null };

/** A column for each cell of the header, or of the widest row where there is none. */
export function columnsOf({ rows }: ImportLayout, { headerLine, columns }: MappingDraft): Mapping["columns"] {
  const header = rows.find(({ line }) => line === headerLine);
  const length = header?.cells.length ?? Math.max(...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  return Array.from({ length }, (_, place) => columns[place] ?? null);
}

export function MappingField(props: FieldProps & { kind: ImportKind; layout: ImportLayout }): ReactNode {
  const { kind, layout, form, onChange } = props;
  const draft = props.value as MappingDraft;
  const { rows, fields } = layout;
  const columns = columnsOf(layout, draft);
  const header = rows.find(({ line }) => line === draft.headerLine);
  const examples = rows.filter(({ line }) => line > (draft.headerLine ?? 0)).slice(0, EXAMPLES);
  const missing = fields.filter(({ key, isRequired }) => isRequired && !columns.includes(key));

  function nameOfLine(line: string | number): string {
    const cells = rows.find((row) => row.line === line)?.cells;
    return cells ? text.line(Number(line), cells.filter(Boolean).join(", ").slice(0, LINE_SHOWN)) : text.noHeader;
  }

  function column(key: string | null, place: number): ReactNode {
    const at = { form, path: `mapping.columns[${place}]` };
    const hint = examples.flatMap(({ cells }) => cells[place] || []).join(" · ");
    return (
      <Entry key={at.path} {...at} label={header?.cells[place] || text.column(place + 1)} hint={hint}>
        <select
          {...controlAt(at)}
          className={key ? undefined : "skipped"}
          value={key ?? ""}
          onChange={({ currentTarget: { value } }) =>
            onChange(() => ({ ...draft, columns: columns.with(place, value || null) }))
          }
        >
          <option value="">{text.skip}</option>
          {fields.map((field) => (
            <option key={field.key} value={field.key}>
              {field.isRequired ? text.required(fieldName(kind, field.key)) : fieldName(kind, field.key)}
            </option>
          ))}
        </select>
      </Entry>
    );
  }

  return (
    <Entries {...props} label={text.columns} className="group import-columns">
      {kind !== "results" && (
        <ChoiceField
          form={form}
          path="mapping.headerLine"
          label={text.headerLine}
          shape={{ kind: "choice", options: [0, ...rows.map(({ line }) => line)] }}
          nameOf={nameOfLine}
          value={draft.headerLine}
          onChange={(change) => onChange(() => ({ ...draft, headerLine: change(draft.headerLine) }))}
        />
      )}
      <div className="import-map">{columns.map(column)}</div>
      <p className="fault" role="status">
        {missing.length > 0 && text.stillNeeded(missing.map(({ key }) => fieldName(kind, key)).join(", "))}
      </p>
    </Entries>
  );
}
