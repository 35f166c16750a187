import { Check, X } from "lucide";
import { type ReactNode, useState } from "react";
import type { Score } from "#shared/contracts/activities.ts";
import type { Question } from "#shared/contracts/activity-records.ts";
import { earningText } from "#shared/i18n/earning.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import type { Answers } from "#shared/rules/questions.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Form } from "../form/Form.tsx";
import { Celebration, Finish, LimitReached, Verdict } from "./Earning.tsx";
import { answersIn, QuestionField, unansweredIn } from "./Questions.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

function Mark({ language, question, score }: { language: Language; question: Question; score: Score }): ReactNode {
  const text = earningText[language].quiz;
  const mark = score.marks[question.id];
  if (!mark) return null;
  const correct = !mark.isRight && question.options.find(({ id }) => id === mark.correct);
  return (
    <p className={mark.isRight ? "mark right" : "mark wrong"}>
      <Icon shape={mark.isRight ? Check : X} />
      <span>
        <b>{mark.isRight ? text.right : text.wrong}</b> {correct && text.correctIs(inLanguage(correct.text, language))}{" "}
        {mark.explanation && inLanguage(mark.explanation, language)}
      </span>
    </p>
  );
}

export function Quiz(props: ScreenProps<"quiz">): ReactNode {
  const { language } = props;
  const { questions, mustAllBeCorrect } = props.activity.task;
  const { quiz: text, submit } = earningText[language];
  const [tried, setTried] = useState<{ score: Score; answers: Answers } | null>(null);
  const [kept, setKept] = useState<Answers>({});
  const earning = useEarning(props, {
    check: (values) => unansweredIn(values, questions, language),
    async submit({ complete }, data) {
      const answers = answersIn(data, questions);
      const score = (await complete(answers))?.score;
      if (score) setTried({ score, answers });
    },
  });
  const isOver = earning.cap?.limitReached;

  function startAgain(): void {
    setKept(tried && !tried.score.passed ? tried.answers : {});
    setTried(null);
    requestAnimationFrame(() => document.querySelector("legend")?.focus());
  }

  return (
    <>
      {tried && (
        <>
          <Verdict isGood={tried.score.passed}>
            {text.score(tried.score.right, questions.length)} {tried.score.passed ? text.submitted : text.almost}
          </Verdict>
          {questions.map((question) => (
            <QuestionField
              key={question.id}
              {...{ earning, question }}
              answer={tried.answers[question.id]}
              hasImages
              disabled
            >
              <Mark {...{ language, question }} score={tried.score} />
            </QuestionField>
          ))}
          {!isOver && (
            <Button look="primary" onClick={startAgain}>
              {tried.score.passed ? text.again : text.tryAgain}
            </Button>
          )}
        </>
      )}
      {!tried && !isOver && (
        <Form form={earning.form}>
          {mustAllBeCorrect && <p className="fine">{text.allCorrect}</p>}
          {questions.map((question) => (
            <QuestionField key={question.id} {...{ earning, question }} answer={kept[question.id]} hasImages />
          ))}
          <Finish earning={earning} label={submit} />
        </Form>
      )}
      <LimitReached earning={earning} />
      <Celebration earning={earning} />
    </>
  );
}
