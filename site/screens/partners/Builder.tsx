import { Coins, Gamepad2, Gift, type IconNode, ShoppingCart, Star, Ticket, Zap } from "lucide";
import { type ReactNode, useEffect } from "react";
import type { ClubInfo } from "#shared/contracts/club.ts";
import type { Language } from "#shared/i18n/language.ts";
import { partnersText } from "#shared/i18n/partners.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import type { ElementDescription } from "#widgets/runtime/describe-element.ts";
import { Select } from "../form/controls.tsx";
import { useForm } from "../form/use-form.ts";
import { Code } from "./Code.tsx";
import { Preview } from "./Preview.tsx";
import { forLightTheme, themeProperties } from "./theme-properties.ts";

const ICONS: Record<string, IconNode> = {
  "ticket-entry": Ticket,
  "quick-draw": Zap,
  "points-strip": Star,
  "rewards-grid": Gift,
  "lucky-lounge": Gamepad2,
  "store-checkout": ShoppingCart,
};

interface BuilderProps {
  language: Language;
  club: Pick<ClubInfo, "name" | "colours">;
  clubOrigin: string;
  widgets: Record<string, ElementDescription>;
  /** Values for the attributes without which a widget shows nothing. */
  examples: Record<string, string>;
  /** Beyond those in the catalogue. */
  choiceNames: Record<string, string>;
}

export function Builder({ language, club, clubOrigin, widgets, examples, choiceNames }: BuilderProps): ReactNode {
  const text = partnersText[language];
  const form = useForm<string>({ language, submit: async () => {} });
  const { values } = form;
  const names = Object.keys(widgets);
  const name = values.widget || (names[0] as string);
  const element = widgets[name] as ElementDescription;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each widget brings fields of its own
  useEffect(form.reread, [name]);

  // Language and theme carry over from one widget to the next. Two widgets' `game` are different things.
  const fieldFor = (key: string): string => (key === "lang" || key === "theme" ? key : `${name}.${key}`);
  const attributes = Object.fromEntries(
    Object.keys(element.attributes)
      .map((key) => [key, values[fieldFor(key)] || examples[fieldFor(key)] || ""])
      .filter(([, value]) => value),
  );
  const chosen = (colour: keyof typeof club.colours): string =>
    values[colour] === club.colours[colour].toLowerCase() ? "" : (values[colour] ?? "");
  const primary = chosen("primary");
  const wanted = themeProperties({ primary, accent: chosen("accent"), radius: values.radius ?? "" });
  const properties = Object.fromEntries(wanted.filter(([key]) => key in element.properties));
  const isFaint = primary && forLightTheme(primary) !== primary;
  const fallback = partnersText[(values.lang as Language) || language].fallback(club.name);

  return (
    <div className="builder">
      <form {...form.formProps} className="controls">
        <fieldset className="widget-choice">
          <legend>
            <h2>{text.choose}</h2>
          </legend>
          {names.map((each) => (
            <label key={each} className="panel">
              <input className="spoken" type="radio" name="widget" value={each} defaultChecked={each === names[0]} />
              <Icon shape={ICONS[each] ?? Coins} />
              <b>{text.widgets[each]?.[0] ?? each}</b>
              <span className="fine">{text.widgets[each]?.[1]}</span>
            </label>
          ))}
        </fieldset>
        <fieldset className="panel widget-options">
          <legend>
            <h2>{text.style}</h2>
          </legend>
          <Field name="primary" type="color" label={text.primary} defaultValue={club.colours.primary} />
          <Field name="accent" type="color" label={text.accent} defaultValue={club.colours.accent} />
          {isFaint && <Notice>{text.faint}</Notice>}
          <Select name="radius" label={text.corners}>
            {Object.entries(text.cornerNames).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
          {Object.entries(element.attributes).map(([key, { type, choices, default: usual }]) => {
            const field = { name: fieldFor(key), label: text.options[fieldFor(key)] ?? key };
            return choices ? (
              <Select key={field.name} {...field}>
                <option value="">{key === "lang" ? text.pageLanguage : text.usual}</option>
                {choices.map((choice) => (
                  <option key={choice} value={choice}>
                    {text.choices[choice] ?? choiceNames[choice] ?? choice}
                  </option>
                ))}
              </Select>
            ) : (
              <Field
                key={field.name}
                {...field}
                type={type === "integer" ? "number" : "text"}
                min={0}
                placeholder={`${examples[field.name] ?? usual ?? ""}`}
              />
            );
          })}
        </fieldset>
      </form>
      <Preview {...{ text, name, attributes, properties }} />
      <Code text={text} embed={{ clubOrigin, element, attributes, properties, fallback }} />
    </div>
  );
}
