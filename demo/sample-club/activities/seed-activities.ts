import { createReadStream } from "node:fs";
import { addActivity, importCodes, listActivities } from "#server/features/activities/index.ts";
import { addBonusCampaign } from "#server/features/games/index.ts";
import { addRevealGame } from "#server/features/reveals/index.ts";
import type { Club } from "#server/platform/club.ts";
import { distPath } from "#server/platform/package-files.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { collection, dailyScratch, emailSignUp, link, photo, profile, promoCode, video } from "./others.ts";
import { interests, poll, quiz, survey } from "./questions.ts";
import { both } from "./words.ts";

/** Invented, so that the first voter has bars to compare with. */
const SAMPLE_VOTES = { stars: 412, diners: 187, blooms: 296, mines: 238 };

export async function seedActivities(club: Club): Promise<void> {
  const revealGameId = await addRevealGame(club, {
    name: both("Daily Desert Scratch", "Raspadito diario del desierto"),
    payTable: [
      { amount: 250, weight: 1 },
      { amount: 50, weight: 9 },
      { amount: 20, weight: 20 },
      { amount: 10, weight: 30 },
      { amount: 5, weight: 40 },
    ],
  });
  const inOrder = [
    dailyScratch(revealGameId),
    quiz,
    collection,
    poll,
    photo,
    interests,
    promoCode,
    video,
    survey,
    profile,
    emailSignUp,
    link,
  ];
  // A seed that was cut short has added some already.
  const ids = (await listActivities(club)).map(({ id }) => id);
  for (const [position, activity] of inOrder.entries()) {
    ids[position] ??= (await addActivity(club, { ...activity, state: "published", position })).id;
  }

  await addBonusCampaign(club, {
    name: both("Double points for trivia", "Puntos dobles en trivias"),
    percent: 200,
    gameIds: [],
    activityIds: ids.filter((_, place) => inOrder[place] === quiz),
    startsAt: club.now(),
    endsAt: new Date(club.now().getTime() + 3650 * DAY_MS),
  });
  await club.execute(
    "insert into poll_tallies select $1, 'theme', key, 0, value::integer from json_each_text($2) on conflict do nothing",
    [ids[inOrder.indexOf(poll)], SAMPLE_VOTES],
  );
  await importCodes(club, { input: createReadStream(distPath("demo/demo/samples/codes.csv")) });
}
