import { changeSettings } from "#server/features/club/index.ts";
import { addBonusCampaign, saveGames } from "#server/features/games/index.ts";
import { createPlayers, hashPassword } from "#server/features/players/index.ts";
import type { Club } from "#server/platform/club.ts";
import { oneNodeAtATime } from "#server/platform/database/one-node-at-a-time.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { SANDBOX_TABLES } from "../sandbox/tables.ts";
import { seedActivities } from "./activities/seed-activities.ts";
import { seedArrangements } from "./arrangements.ts";
import { seedContent } from "./content/seed-content.ts";
import { seedDesk } from "./desk/seed-desk.ts";
import { DOUBLE_POINTS_GAME, sampleGames } from "./games.ts";
import { seedHistory } from "./history.ts";
import { seedPartnerApplications } from "./partner-applications.ts";
import { seedPastDrawings } from "./past-drawings.ts";
import { seedPastMonths } from "./past-months/seed-past-months.ts";
import { SAMPLE_PASSWORD, SAMPLE_PLAYERS, SAMPLE_PROFILE, sampleEmail } from "./players.ts";
import { seedPromotions } from "./promotions.ts";
import { seedTicketReveal } from "./reveals.ts";
import { seedRewards } from "./rewards.ts";
import { seedSweepstakes } from "./sweepstakes.ts";

const SETTINGS = {
  name: "Saguaro Lottery",
  logoUrl: "/demo/art/logo.svg",
  heroUrl: "/demo/art/hero.svg",
  "footer.socialLinks": [
    { label: { en: "Photos", es: "Fotos" }, url: "https://photos.example/saguaro-lottery" },
    { label: { en: "Videos", es: "Videos" }, url: "https://videos.example/saguaro-lottery" },
  ],
  "footer.appLinks": [
    { label: { en: "iPhone" }, url: "https://apps.example/saguaro-lottery/ios" },
    { label: { en: "Android" }, url: "https://apps.example/saguaro-lottery/android" },
  ],
  "footer.disclaimer": {
    en: "Points and tokens have no cash value. If this site and the lottery's official records differ, the records prevail.",
    es: "Los puntos y las fichas no tienen valor en efectivo. Si este sitio difiere de los registros oficiales de la lotería, prevalecen los registros.",
  },
};

async function seed(club: Club): Promise<void> {
  const now = club.now();
  await changeSettings(club, SETTINGS);
  await saveGames(club, sampleGames(club.today()));
  await seedPromotions(club);
  await seedContent(club);
  await seedTicketReveal(club);
  await seedRewards(club);
  await seedSweepstakes(club);
  await seedActivities(club);
  await seedArrangements(club);
  await addBonusCampaign(club, {
    name: { en: "Prickly Pear double points", es: "Puntos dobles con Prickly Pear" },
    percent: 200,
    gameIds: [DOUBLE_POINTS_GAME],
    startsAt: now,
    endsAt: new Date(now.getTime() + 3650 * DAY_MS),
  });

  const passwordHash = await hashPassword(SAMPLE_PASSWORD);
  const players = SAMPLE_PLAYERS.map(({ key, ...player }) => ({
    ...SAMPLE_PROFILE,
    ...player,
    email: sampleEmail(key),
    passwordHash,
  }));
  await club.transaction((trx) => createPlayers(club, trx, players));
  await seedPastDrawings(club);
  await seedHistory(club);
  await seedDesk(club);
  await seedPastMonths(club);
  await seedPartnerApplications(club);
}

/** Fills an empty demo, and leaves one that has been used alone. Players come last, so a seed that was cut short runs again. */
export async function seedSampleClub(club: Club): Promise<void> {
  await oneNodeAtATime(club, "seed", async () => {
    await club.execute(SANDBOX_TABLES);
    if (await club.db.selectFrom("players").select("id").limit(1).executeTakeFirst()) await club.rowChanged();
    else await seed(club);
  });
}
