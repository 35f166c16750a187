import { readAnswers, storeAnswers, validAnswers } from "../../answers.ts";
import type { Kind } from "../../kind.ts";

export const survey: Kind<"survey"> = {
  show: async (club, { id, setup }, playerId) => ({ ...setup, answers: await readAnswers(club.db, playerId, id) }),
  path: ({ id, setup }) => (setup.layout === "images" ? `/survey/v2/${id}` : null),
  deed(_, { id, setup }, given) {
    const answers = validAnswers(setup.questions, given);
    return { goesOnPastCap: setup.updatable, perform: (turn) => storeAnswers(turn, id, answers).then(() => ({})) };
  },
};
