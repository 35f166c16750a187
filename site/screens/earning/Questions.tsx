import type { ReactNode } from "react";
import type { Question } from "#shared/contracts/activity-records.ts";
import { earningText } from "#shared/i18n/earning.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { type Answers, MAX_ANSWER_LENGTH } from "#shared/rules/questions.ts";
import type { Faults, Values } from "../form/use-form.ts";
import type { Earning } from "./use-earning.ts";

/** A form's own members, such as `elements`, give way to controls of the same name. */
const nameOf = ({ id }: Question): string => `answer-${id}`;

export function answersIn(data: FormData, questions: Question[]): Answers {
  return Object.fromEntries(
    questions.map((question) => {
      const values = data.getAll(nameOf(question)) as string[];
      return [question.id, question.takes === "text" ? (values[0] ?? "") : values];
    }),
  );
}

export function unansweredIn(values: Values<string>, questions: Question[], language: Language): Faults<string> {
  const blank = questions.filter((question) => question.required && !values[nameOf(question)]?.trim());
  return Object.fromEntries(blank.map((question) => [nameOf(question), earningText[language].questions.unanswered]));
}

interface QuestionFieldProps {
  earning: Earning;
  question: Question;
  answer?: Answers[string] | undefined;
  hasImages?: boolean;
  hidden?: boolean;
  disabled?: boolean;
  children?: ReactNode;
}

export function QuestionField({
  earning,
  question,
  answer,
  hasImages,
  children,
  ...fieldset
}: QuestionFieldProps): ReactNode {
  const { form, language } = earning;
  const { takes, required, options } = question;
  const { name, fault } = form.field(nameOf(question));
  const text = earningText[language].questions;
  const hint = [takes === "many" && text.many, !required && text.optional].filter(Boolean).join(" ");
  return (
    <fieldset className="question" aria-describedby={fault && `${name}-fault`} {...fieldset}>
      <legend id={`${name}-legend`} tabIndex={-1}>
        {inLanguage(question.text, language)}
      </legend>
      {hint && <p className="fine">{hint}</p>}
      {takes === "text" ? (
        <div className="field">
          <textarea
            name={name}
            rows={4}
            maxLength={MAX_ANSWER_LENGTH}
            defaultValue={answer}
            aria-labelledby={`${name}-legend`}
            aria-invalid={Boolean(fault)}
          />
        </div>
      ) : (
        <div className={hasImages && options.some(({ imageUrl }) => imageUrl) ? "options pictures" : "options"}>
          {options.map(({ id, imageUrl, text: label }) => (
            <label key={id}>
              {imageUrl && <img src={imageUrl} alt="" width={480} height={360} loading="lazy" />}
              <input
                type={takes === "one" ? "radio" : "checkbox"}
                name={name}
                value={id}
                defaultChecked={answer?.includes(id)}
              />
              {inLanguage(label, language)}
            </label>
          ))}
        </div>
      )}
      {fault && (
        <p id={`${name}-fault`} className="fault" role="alert">
          {fault}
        </p>
      )}
      {children}
    </fieldset>
  );
}
