import { type ReactNode, useState } from "react";
import type { Answer } from "#shared/contracts/index.ts";
import { deskPlayerText } from "#shared/i18n/staff/desk-players.ts";
import { settingWords } from "#shared/i18n/staff/setting-words.ts";
import { settingsText } from "#shared/i18n/staff/settings.ts";
import { FLAGS } from "#shared/rules/flags.ts";
import type { SettingSection } from "#shared/rules/setting-sections.ts";
import { ListField } from "../kit/form/Field.tsx";
import type { FieldProps, FormContext } from "../kit/form/field-props.ts";
import { ChoiceField, TextField } from "../kit/form/simple-fields.tsx";
import { CallForm, can, goTo, Loaded, language, Panel, useAnswer } from "../kit/index.ts";

type Stored = Answer<"GET /staff/settings/brand">;

export const text = settingsText[language];
export const flagNames = Object.fromEntries(FLAGS.map((flag) => [flag, deskPlayerText[language].words.fields[flag]]));
const words = { ...settingWords, fields: { ...settingWords.fields, ...flagNames } };

function TimeZoneField(props: FieldProps): ReactNode {
  const options = [...new Set([...Intl.supportedValuesOf("timeZone"), props.value as string])].sort();
  const shape = { kind: "choice", options } as const;
  return <ChoiceField {...props} shape={shape} nameOf={(zone) => `${zone}`.replaceAll("_", " ")} />;
}

const controls: FormContext["controls"] = {
  timeZone: TimeZoneField,
  // Their order matters, which boxes to tick cannot give.
  "rewards.tabs": (props) => <ListField {...(props as FieldProps<"list">)} />,
  // A browser's colour picker cannot be left empty.
  "font.colour": (props) => <TextField {...props} shape={{ kind: "text", nullable: true }} />,
};

/** Where the checklist sent us from, or else this page again, whose frame shows the club's brand and clock. */
const afterSaving = (): string =>
  new URLSearchParams(location.search).has("setup") ? "/staff/setup" : location.pathname;

interface SectionFormProps {
  section: SettingSection;
  /** Stands over the form. */
  summary?(stored: Stored): ReactNode;
}

export function SectionForm({ section, summary }: SectionFormProps): ReactNode {
  const latest = useAnswer(`GET /staff/settings/${section}`, {});
  // What the form was filled from. Taking a later reading's revision would let it overwrite a colleague's change.
  const [seen, setSeen] = useState<Stored>();
  if (latest.answer && !seen) setSeen(latest.answer);
  const call = `PUT /staff/settings/${section}` as const;
  return (
    <Loaded from={{ ...latest, answer: seen }}>
      {(stored) => (
        <Panel>
          {summary?.(stored)}
          <CallForm
            call={call}
            query={{ revision: stored.revision }}
            initial={stored.values}
            words={words}
            controls={controls}
            submit={text.save}
            isReadOnly={!can(call)}
            guardsChanges
            onDone={() => goTo(afterSaving(), text.saved)}
          />
        </Panel>
      )}
    </Loaded>
  );
}
