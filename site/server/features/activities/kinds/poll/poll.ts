import { readAnswers, storeAnswers, validAnswers } from "../../answers.ts";
import type { Kind } from "../../kind.ts";
import { moveVotes, readVotes } from "./tallies.ts";

/** A player has one vote. Where the cap lets them vote again, the new vote replaces the old. */
export const poll: Kind<"poll"> = {
  async show(club, { id, setup }, playerId) {
    const answers = await readAnswers(club.db, playerId, id);
    return { questions: setup.questions, answers, votes: answers && (await readVotes(club.db, id)) };
  },
  deed(_, { id, setup }, given) {
    const answers = validAnswers(setup.questions, given);
    return {
      async perform(turn) {
        const { trx, wallet } = turn;
        const before = await readAnswers(trx, wallet.playerId, id);
        await storeAnswers(turn, id, answers);
        await moveVotes(trx, wallet.playerId, id, before ?? {}, answers);
        return { shown: { votes: await readVotes(trx, id) } };
      },
    };
  },
};
