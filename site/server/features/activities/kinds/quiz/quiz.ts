import type { Score } from "#shared/contracts/activities.ts";
import type { ActivitySetup } from "#shared/contracts/activity-records.ts";
import type { Answers } from "#shared/rules/questions.ts";
import { storeAnswers, validAnswers } from "../../answers.ts";
import type { Kind } from "../../kind.ts";

function scoreOf({ questions, mustAllBeCorrect, showsAnswers }: ActivitySetup<"quiz">, answers: Answers): Score {
  const right = questions.filter(({ id, correct }) => answers[id]?.[0] === correct);
  const passed = !mustAllBeCorrect || right.length === questions.length;
  const marks = (showsAnswers ? questions : []).map((question) => [
    question.id,
    {
      isRight: right.includes(question),
      correct: passed ? question.correct : null,
      explanation: passed ? question.explanation : null,
    },
  ]);
  return { right: right.length, passed, marks: Object.fromEntries(marks) };
}

export const quiz: Kind<"quiz"> = {
  show: (_, { setup }) => ({
    mustAllBeCorrect: setup.mustAllBeCorrect,
    // Member by member, so that nothing which gives an answer away can follow.
    questions: setup.questions.map(({ id, text, takes, required, options }) => ({
      id,
      text,
      takes,
      required,
      options,
    })),
  }),
  deed(_, { id, setup }, given) {
    const answers = validAnswers(setup.questions, given);
    const score = scoreOf(setup, answers);
    return {
      perform: (turn) => storeAnswers(turn, id, answers).then(() => ({ earns: score.passed, shown: { score } })),
    };
  },
};
