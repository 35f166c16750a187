// The question builder, and the few other fields that need more than their shape says.
import { type ReactNode, useEffect } from "react";
import { randomId } from "#shared/client/request.ts";
import type { Localised } from "#shared/i18n/language.ts";
import { ListField } from "../kit/form/Field.tsx";
import type { FieldProps, FormContext } from "../kit/form/field-props.ts";
import { ChoiceField, ChoicesField } from "../kit/form/simple-fields.tsx";
import { startingValue } from "../kit/form/values.ts";
import { say } from "../kit/index.ts";

const FEWEST_OPTIONS = 2;

/** Answers are stored under a question's and an option's key, which staff need never see. */
function Key({ value, onChange }: FieldProps): ReactNode {
  useEffect(() => {
    if (!value) onChange((before) => before || randomId().slice(0, 10));
  }, [value, onChange]);
  return null;
}

/** A choice has at least two options, and a written answer has none. */
function Options(props: FieldProps): ReactNode {
  const { value, siblings, onChange } = props;
  const shape = props.shape as FieldProps<"list">["shape"];
  const { length } = value as unknown[];
  const isWritten = siblings?.takes === "text";
  const isOutOfStep = isWritten ? length > 0 : length === 0;
  useEffect(() => {
    if (isOutOfStep)
      onChange(() => Array.from({ length: isWritten ? 0 : FEWEST_OPTIONS }, () => startingValue(shape.item)));
  }, [isOutOfStep, isWritten, shape, onChange]);
  return isWritten || isOutOfStep ? null : <ListField {...props} shape={{ ...shape, min: FEWEST_OPTIONS }} />;
}

function RightAnswer(props: FieldProps): ReactNode {
  const options = (props.siblings?.options ?? []) as { id: string; text: Localised | null }[];
  function nameOf(id: string | number): string {
    const place = options.findIndex((option) => option.id === id);
    return `${place + 1}. ${say(options[place]?.text ?? "") ?? ""}`;
  }
  return (
    <ChoiceField
      {...props}
      shape={{ kind: "choice", options: options.flatMap(({ id }) => id || []) }}
      nameOf={nameOf}
    />
  );
}

export const recordControls: FormContext["controls"] = {
  "questions.id": Key,
  "options.id": Key,
  "questions.options": Options,
  "questions.correct": RightAnswer,
  weekdays: (props) => <ChoicesField {...(props as FieldProps<"list">)} options={[0, 1, 2, 3, 4, 5, 6]} />,
};
