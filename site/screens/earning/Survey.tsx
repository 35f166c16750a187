import { type ReactNode, useState } from "react";
import type { Question } from "#shared/contracts/activity-records.ts";
import { earningText } from "#shared/i18n/earning.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import type { Answers } from "#shared/rules/questions.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { Celebration, Finish, LimitReached, Verdict } from "./Earning.tsx";
import { answersIn, QuestionField, unansweredIn } from "./Questions.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

function Summary({
  language,
  questions,
  answers,
}: {
  language: Language;
  questions: Question[];
  answers: Answers;
}): ReactNode {
  function inWords({ id, options }: Question): string {
    const answer = answers[id] ?? "";
    if (typeof answer === "string") return answer;
    const picked = options.filter((option) => answer.includes(option.id));
    return picked.map((option) => inLanguage(option.text, language)).join(", ");
  }
  return (
    <dl className="answers">
      {questions.map((question) => (
        <div key={question.id}>
          <dt>{inLanguage(question.text, language)}</dt>
          <dd>{inWords(question) || earningText[language].survey.skipped}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Survey({ isStepped, ...props }: ScreenProps<"survey"> & { isStepped: boolean }): ReactNode {
  const { language } = props;
  const { task } = props.activity;
  const { questions } = task;
  const text = earningText[language];
  const [answers, setAnswers] = useState(task.answers);
  const [stage, setStage] = useState<"asking" | "answered" | "submitted" | "updated">(answers ? "answered" : "asking");
  const [step, setStep] = useState(0);
  const shown = isStepped ? questions.slice(step, step + 1) : questions;
  const isLast = shown.at(-1) === questions.at(-1);

  function goTo(place: number): void {
    setStage("asking");
    setStep(place);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".question:not([hidden]) legend")?.focus());
  }

  const earning = useEarning(props, {
    termsUrl: isLast ? undefined : null,
    check: (values) => unansweredIn(values, shown, language),
    async submit({ complete }, data) {
      if (!isLast) return goTo(step + 1);
      const given = answersIn(data, questions);
      const done = await complete(given);
      if (!done) return;
      setStage(answers && done.points === 0 ? "updated" : "submitted");
      setAnswers(given);
    },
  });
  const isOver = earning.cap?.limitReached;
  const back = step > 0 && <Button onClick={() => goTo(step - 1)}>{text.questions.back}</Button>;

  if (stage !== "asking" && answers) {
    return (
      <>
        {stage !== "answered" && <Verdict>{text.survey[stage]}</Verdict>}
        {task.showsSummary && <Summary {...{ language, questions, answers }} />}
        {(task.updatable || !isOver) && (
          <Button onClick={() => goTo(0)}>{isOver ? text.survey.update : text.survey.again}</Button>
        )}
        <LimitReached earning={earning} />
        <Celebration earning={earning} />
      </>
    );
  }
  return (
    <Form form={earning.form}>
      {isStepped && (
        <label className="progress">
          {text.questions.step(step + 1, questions.length)}
          <progress max={questions.length} value={step + 1} />
        </label>
      )}
      {questions.map((question) => (
        <QuestionField
          key={question.id}
          {...{ earning, question }}
          answer={answers?.[question.id]}
          hasImages={task.layout === "images"}
          hidden={!shown.includes(question)}
        />
      ))}
      {isLast ? (
        <Finish earning={earning} label={text.submit}>
          {back}
        </Finish>
      ) : (
        <div className="actions">
          {back}
          <Submit form={earning.form}>{text.questions.next}</Submit>
        </div>
      )}
    </Form>
  );
}
