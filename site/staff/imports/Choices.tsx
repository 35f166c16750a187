import { type ReactNode, useMemo } from "react";
import type { ImportChoices, ImportLayout, StaffImport } from "#shared/contracts/imports.ts";
import type { Shape } from "#shared/contracts/shape.ts";
import { importWords } from "#shared/i18n/staff/import-words.ts";
import { IMPORTS } from "#shared/rules/import-kinds.ts";
import { Form } from "../kit/form/Form.tsx";
import type { FieldProps } from "../kit/form/field-props.ts";
import { fieldsOf } from "../kit/form/values.ts";
import { Loaded, Panel, staffCall } from "../kit/index.ts";
import { useShapes } from "../kit/use-answer.ts";
import { columnsOf, type MappingDraft, MappingField } from "./MappingField.tsx";
import { text } from "./parts.tsx";

const RUN = "POST /staff/imports/{id}/runs";

/** What each column holds, and the options that this kind of file has. Sending them starts a check. */
export function Choices({ id, kind, choices, layout }: StaffImport & { layout: ImportLayout }): ReactNode {
  const controls = useMemo(
    () => ({ mapping: (props: FieldProps) => <MappingField {...props} kind={kind} layout={layout} /> }),
    [kind, layout],
  );
  const blank = { headerLine: kind === "results" ? 0 : null, columns: [] };

  function shapeOf(body: Shape | null): Shape {
    const options = IMPORTS[kind].options.map((name) => [
      name,
      { ...fieldsOf(body)[name], optional: name === "dates" },
    ]);
    const mapping = layout.rows.length > 0 ? [["mapping", { kind: "unknown" }]] : [];
    return { kind: "group", fields: Object.fromEntries([...mapping, ...options]) };
  }

  async function check(value: unknown): Promise<undefined> {
    const { mapping: draft, ...options } = value as Omit<ImportChoices, "mapping"> & { mapping?: MappingDraft };
    const chosen = draft && { headerLine: draft.headerLine ?? 0, columns: columnsOf(layout, draft) };
    // Headings can say more than a mapping can, such as which of a day's two draws a column belongs to.
    const mapping = JSON.stringify(chosen) === JSON.stringify(layout.suggested) ? null : chosen;
    await staffCall(RUN, { params: { id }, body: { ...options, mapping, isCheck: true } });
  }

  return (
    <Panel>
      <Loaded from={useShapes(RUN)}>
        {({ body }) => (
          <Form
            shape={shapeOf(body)}
            initial={{ ...choices, mapping: choices?.mapping ?? layout.suggested ?? blank }}
            words={importWords}
            controls={controls}
            submit={text.check}
            onSubmit={check}
          />
        )}
      </Loaded>
    </Panel>
  );
}
