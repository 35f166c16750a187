import { type ReactNode, useState } from "react";
import type { Votes } from "#shared/contracts/activities.ts";
import type { Question } from "#shared/contracts/activity-records.ts";
import { earningText } from "#shared/i18n/earning.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { type Answers, percentages } from "#shared/rules/questions.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Form } from "../form/Form.tsx";
import { Celebration, Finish, LimitReached, Verdict } from "./Earning.tsx";
import { answersIn, QuestionField, unansweredIn } from "./Questions.tsx";
import { type ScreenProps, useEarning } from "./use-earning.ts";

interface Results {
  votes: Votes;
  answers: Answers;
  isNew?: boolean;
}

function ResultBars({
  language,
  question,
  votes,
  answers,
}: Results & { language: Language; question: Question }): ReactNode {
  const text = earningText[language].poll;
  const counts = question.options.map(({ id }) => votes[question.id]?.[id] ?? 0);
  const shares = percentages(counts);
  const total = counts.reduce((sum, count) => sum + count, 0);
  return (
    <section className="question">
      <h2>{inLanguage(question.text, language)}</h2>
      <ul className="plain-list result-bars">
        {question.options.map((option, place) => (
          <li key={option.id}>
            <span>
              {inLanguage(option.text, language)}{" "}
              {answers[question.id]?.includes(option.id) && <mark>{text.yours}</mark>}
            </span>
            <b>{shares[place]}%</b>
            <progress max={100} value={shares[place]} aria-hidden />
          </li>
        ))}
      </ul>
      <p className="fine">{text.votes(total.toLocaleString(`${language}-US`))}</p>
    </section>
  );
}

export function Poll(props: ScreenProps<"poll">): ReactNode {
  const { language } = props;
  const { questions, answers, votes } = props.activity.task;
  const text = earningText[language].poll;
  const [results, setResults] = useState<Results | null>(answers && votes && { answers, votes });
  const earning = useEarning(props, {
    check: (values) => unansweredIn(values, questions, language),
    async submit({ complete }, data) {
      const given = answersIn(data, questions);
      const done = await complete(given);
      if (done?.votes) setResults({ answers: given, votes: done.votes, isNew: true });
    },
  });

  return (
    <>
      {results ? (
        <>
          {results.isNew && <Verdict>{text.submitted}</Verdict>}
          {questions.map((question) => (
            <ResultBars key={question.id} {...{ language, question }} {...results} />
          ))}
          {!earning.cap?.limitReached && <Button onClick={() => setResults(null)}>{text.again}</Button>}
        </>
      ) : (
        <Form form={earning.form}>
          {questions.map((question) => (
            <QuestionField key={question.id} {...{ earning, question }} hasImages />
          ))}
          <Finish earning={earning} label={text.vote} />
        </Form>
      )}
      <LimitReached earning={earning} />
      <Celebration earning={earning} />
    </>
  );
}
