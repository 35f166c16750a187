import { type ReactNode, useEffect, useState } from "react";
import { LANGUAGES, type Localised } from "#shared/i18n/language.ts";
import { Button } from "#shared/ui/Button.tsx";
import { text } from "../context.ts";
import { controlAt, Entries, Entry } from "./Entry.tsx";
import type { FieldProps } from "./field-props.ts";
import { mayBeEmpty } from "./values.ts";

const SEVERAL_LINES_FROM = 200;

/** Staff's text as the site will show it. The parser writes no markup that came from the writer. */
export function Markdown({ source, lang }: { source: string; lang?: string }): ReactNode {
  const [html, setHtml] = useState("");
  useEffect(() => {
    void import("../../../render-markdown.ts").then(({ renderMarkdown }) => setHtml(renderMarkdown(source, 3)));
  }, [source]);
  // biome-ignore lint/security/noDangerouslySetInnerHtml: see above
  return <div className="markdown" lang={lang} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** English and Spanish, side by side where there is room. */
export function WordingField(props: FieldProps<"text" | "wording">): ReactNode {
  const { shape, path, label, onChange, form } = props;
  const value = (props.value ?? {}) as Partial<Localised>;
  const [isPreview, setPreview] = useState(false);
  const isMarkdown = shape.control === "markdown";
  const Control = isMarkdown || (shape.maxLength ?? 0) >= SEVERAL_LINES_FROM ? "textarea" : "input";
  return (
    <Entries {...props} isOptional={mayBeEmpty(shape)} hint={isMarkdown ? text.markdownHint : ""} className="wording">
      {isMarkdown && (
        <Button look="quiet" onClick={() => setPreview(!isPreview)}>
          {isPreview ? text.write : text.preview}
          <span className="spoken">: {label}</span>
        </Button>
      )}
      <div className="languages">
        {LANGUAGES.map((language) => {
          const place = { form, path: `${path}.${language}` };
          const name = (
            <>
              <span className="spoken">{label}, </span>
              {text.languages[language]}
            </>
          );
          return (
            <Entry key={language} {...place} label={name}>
              <Control
                {...controlAt(place)}
                {...(Control === "textarea" && { rows: isMarkdown ? 9 : 2 })}
                lang={language}
                value={value[language] ?? ""}
                required={language === "en" && (!mayBeEmpty(shape) || Boolean(value.es))}
                data-most={shape.maxLength}
                autoComplete="off"
                hidden={isPreview && !form.faults[place.path]}
                onChange={({ currentTarget: { value: typed } }) =>
                  onChange((before) => ({ ...(before as Localised), [language]: typed }))
                }
              />
              {isPreview && <Markdown source={value[language] || value.en || ""} lang={language} />}
            </Entry>
          );
        })}
      </div>
    </Entries>
  );
}
