export const MAX_ANSWER_LENGTH = 1000;

/** By question: the options that were picked, or what was written. */
export type Answers = Record<string, string[] | string>;

interface Asked {
  id: string;
  takes: "one" | "many" | "text";
  required: boolean;
  options: { id: string }[];
}

function fits({ takes, options }: Asked, answer: Answers[string]): boolean {
  if (typeof answer === "string") return takes === "text";
  const picked = options.filter(({ id }) => answer.includes(id)).length;
  return picked === answer.length && (takes === "many" || picked === 1);
}

/** The answers without blanks, or the first question whose answer is missing or was not on offer. */
export function checkAnswers(questions: Asked[], given: Answers): { answers: Answers } | { faultAt: string } {
  const rest = new Map(Object.entries(given));
  const answers: Answers = {};
  for (const question of questions) {
    const typed = rest.get(question.id) ?? "";
    const answer = typeof typed === "string" ? typed.trim() : typed;
    rest.delete(question.id);
    if (answer.length === 0 ? question.required : !fits(question, answer)) return { faultAt: question.id };
    if (answer.length > 0) answers[question.id] = answer;
  }
  const [stray] = rest.keys();
  return stray === undefined ? { answers } : { faultAt: stray };
}

/** Whole percentages that add up to 100: what rounding down leaves goes to the largest remainders. */
export function percentages(votes: number[]): number[] {
  const total = votes.reduce((sum, count) => sum + count, 0);
  if (total === 0) return votes;
  const shares = votes.map((count) => ({ whole: Math.floor((100 * count) / total), rest: (100 * count) % total }));
  const left = 100 - shares.reduce((sum, { whole }) => sum + whole, 0);
  for (const share of shares.toSorted((first, second) => second.rest - first.rest).slice(0, left)) share.whole++;
  return shares.map(({ whole }) => whole);
}
