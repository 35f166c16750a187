import { noteInvite, payInvite } from "#server/features/invites/index.ts";
import { createPlayers, wrongTryStep } from "#server/features/players/index.ts";
import { examineAccounts } from "#server/features/support/index.ts";
import type { Club } from "#server/platform/club.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import { SAMPLE_PROFILE, sampleEmail } from "../players.ts";
import type { People } from "./people.ts";

const WRONG_TRIES = 27;

/** One player who guesses at ticket numbers, and one who invites aliases of their own mailbox. */
export async function seedSuspects(club: Club, { guesser, farmer }: People): Promise<void> {
  const aliases = ["Jo", "Jordy", "Jay"].map((firstName, place) => ({
    ...SAMPLE_PROFILE,
    ...{ firstName, lastName: "Pretend", phone: null, email: sampleEmail(`jordan.pretend+${place + 1}`) },
  }));
  await club.transaction(async (trx) => {
    for (let tries = 0; tries < WRONG_TRIES; tries++)
      await writeIn(trx, [wrongTryStep(guesser, "tickets", club.now())]);
    for (const friendId of await createPlayers(club, trx, aliases)) {
      await noteInvite(trx, friendId, farmer);
      await payInvite(club, trx, friendId);
    }
  });
  await examineAccounts(club);
}
