import { type ReactNode, useState } from "react";
import { call } from "#shared/client/call.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { formText } from "#shared/i18n/form.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { settingsText } from "#shared/i18n/settings/index.ts";
import { topicsOf } from "#shared/rules/mail-topics.ts";
import { showMessage } from "../../scripts/message-bar.ts";
import { announceSaved } from "../../scripts/settings-saved.ts";
import { Form, Submit } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";
import { useUnsavedWarning } from "../form/use-unsaved-warning.ts";

export function Preferences({
  language,
  categories,
  topics,
}: Answer<"GET /me/preferences"> & { language: Language }): ReactNode {
  const text = settingsText[language].preferences;
  const [saved, setSaved] = useState(topics);
  const [chosen, setChosen] = useState(topics);
  const form = useForm({
    language,
    async submit() {
      setSaved((await call("PUT /me/preferences", { body: { topics: chosen } }, { language })).topics);
      showMessage(text.updated, "success", 5);
      announceSaved();
    },
  });
  useUnsavedWarning(chosen.join() !== saved.join());

  /** Keeps the tree's order, as the club does. */
  const turn = (keys: string[], isOn: boolean): void =>
    setChosen(topicsOf(categories).filter((key) => (keys.includes(key) ? isOn : chosen.includes(key))));

  const toggle = (label: ReactNode, isOn: boolean, keys: string[]): ReactNode => (
    <label className="choice">
      <span>{label}</span>
      <input type="checkbox" role="switch" checked={isOn} aria-checked={isOn} onChange={() => turn(keys, !isOn)} />
    </label>
  );

  return (
    <Form form={form}>
      <fieldset className="form" disabled={!form.isReady}>
        {toggle(
          <b>{text.all}</b>,
          categories.every(({ key }) => chosen.includes(key)),
          topicsOf(categories),
        )}
        {categories.map((category) => (
          <div key={category.key} className="category">
            {toggle(
              <>
                <b>{inLanguage(category.name, language)}</b>
                {category.about && <span className="fine">{inLanguage(category.about, language)}</span>}
              </>,
              chosen.includes(category.key),
              topicsOf([category]),
            )}
            <fieldset disabled={!chosen.includes(category.key)} aria-label={inLanguage(category.name, language)}>
              {category.subCategories.map(({ key, name, isAlert }) => (
                <div key={key}>
                  {isAlert ? (
                    <div className="choice">
                      <label htmlFor={key}>{inLanguage(name, language)}</label>
                      <select
                        id={key}
                        value={chosen.includes(key) ? "on" : ""}
                        onChange={({ currentTarget }) => turn([key], currentTarget.value !== "")}
                        onInput={(event) => event.stopPropagation()}
                      >
                        <option value="on">{text.always}</option>
                        <option value="">{text.never}</option>
                      </select>
                    </div>
                  ) : (
                    toggle(inLanguage(name, language), chosen.includes(key), [key])
                  )}
                </div>
              ))}
            </fieldset>
          </div>
        ))}
      </fieldset>
      <p className="fine">{text.service}</p>
      <div className="actions">
        <Submit form={form}>{formText[language].save}</Submit>
      </div>
    </Form>
  );
}
