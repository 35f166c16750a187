import {
  approvePayment,
  claimPrize,
  entrySteps,
  openAwards,
  recordCheck,
  sendNotices,
  undrawnDrawings,
} from "#server/features/drawings/index.ts";
import { createPlayers, type NewPlayer } from "#server/features/players/index.ts";
import type { Club } from "#server/platform/club.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { clubAsOf, holdDrawing, withoutMail } from "../sandbox/hold-drawing.ts";
import { SAMPLE_PLAYERS, SAMPLE_PROFILE, sampleEmail } from "./players.ts";

// Invented people, of whom the public sees at most a first name, an initial and a city.
const FIRST_NAMES = ["Ana", "Ben", "Carmen", "Dev", "Elena", "Frank", "Gloria", "Hugo", "Iris", "Jamal", "Kim", "Luis"];
const LAST_NAMES = ["Demo", "Ejemplo", "Fiction", "Invented", "Mock", "Prueba", "Trial"];
const CITIES = ["Phoenix", "Tucson", "Mesa", "Flagstaff", "Yuma"];

function crowd(now: Date): NewPlayer[] {
  const names = LAST_NAMES.flatMap((lastName) => FIRST_NAMES.map((firstName) => ({ firstName, lastName })));
  return names.map((name, place) => ({
    ...SAMPLE_PROFILE,
    ...name,
    registeredAt: new Date(now.getTime() - (400 + 3 * place) * DAY_MS),
    email: sampleEmail(`crowd-${place + 1}`),
    homeAddress: { ...SAMPLE_PROFILE.homeAddress, city: CITIES[place % CITIES.length] ?? "" },
  }));
}

/** Most of the crowd enters each drawing that has opened, and the tour's regulars entered those that are over. */
async function enterCrowd(club: Club): Promise<void> {
  const regulars = SAMPLE_PLAYERS.filter(({ points }) => points > 0).map(({ key }) => sampleEmail(key));
  await club.transaction(async (trx) => {
    const crowdIds = await createPlayers(club, trx, crowd(club.now()));
    const regularIds = (await trx.selectFrom("players").select("id").where("email", "in", regulars).execute()).map(
      ({ id }) => id,
    );
    const opened = await trx.selectFrom("drawings").selectAll().where("opensAt", "<=", club.now()).execute();
    const steps = opened.flatMap(({ id, opensAt, closesAt }) =>
      [
        ...crowdIds.filter((playerId) => (playerId + id) % 7 > 0),
        ...(closesAt <= club.now() ? regularIds : []),
      ].flatMap((playerId) => {
        const openMs = Math.min(closesAt.getTime(), club.now().getTime()) - opensAt.getTime();
        const enteredAt = new Date(opensAt.getTime() + (openMs * ((playerId * 61 + id * 17) % 97)) / 97);
        const count = 1 + ((playerId * 37 + id * id * 11) % 59);
        return entrySteps(playerId, "sample", [{ drawingId: id, count }], enteredAt);
      }),
    );
    await writeIn(trx, steps);
  });
}

/**
 * Claims every prize but the crowd's from the last drawing, which the tour offers. All are paid but the crowd's
 * two latest large ones, which wait at the support desk: one for its checks, and one for a second approver.
 */
async function settlePrizes(club: Club): Promise<void> {
  const awards = await openAwards(club, club.db);
  const kept = awards.filter(
    ({ email, drawingId }) => email.startsWith("crowd-") && drawingId === awards.at(-1)?.drawingId,
  );
  const claimed = awards.filter((award) => !kept.includes(award));
  const large = claimed.filter(({ email, approversNeeded }) => email.startsWith("crowd-") && approversNeeded > 1);
  const [halfApproved, unchecked] = large.slice(-2).map(({ id }) => id);
  for (const { id, playerId, missingChecks, approversNeeded } of claimed) {
    await claimPrize(club, { playerId, verified: true }, id, {
      address: SAMPLE_PROFILE.homeAddress,
      showName: id % 3 > 0,
    });
    if (id === unchecked) continue;
    for (const check of missingChecks) await recordCheck(club, id, check, sampleEmail("clerk"), "");
    const approvers = ["clerk", "manager"].slice(0, id === halfApproved ? 1 : approversNeeded);
    for (const by of approvers.map(sampleEmail)) await approvePayment(club, id, by);
  }
}

/** Holds the sample promotions' past drawings through the real steps, so that each one verifies. */
export async function seedPastDrawings(club: Club): Promise<void> {
  const quiet = withoutMail(club);
  await enterCrowd(club);
  for (const { id, drawsAt } of await undrawnDrawings(club, club.now())) {
    if (drawsAt <= club.now()) await holdDrawing(clubAsOf(quiet, drawsAt), id);
  }
  await settlePrizes(quiet);
  await sendNotices(quiet);
}
