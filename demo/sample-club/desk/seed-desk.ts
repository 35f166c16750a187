import { randomUUID } from "node:crypto";
import { playerAsSender, sendFeedback } from "#server/features/feedback/index.ts";
import { submitDocument } from "#server/features/identity/index.ts";
import { logMail } from "#server/features/mail/index.ts";
import { confirmRedemptions, redeemReward, storedRewards } from "#server/features/rewards/index.ts";
import { takeNotice } from "#server/features/store/index.ts";
import { adjustBalance } from "#server/features/support/index.ts";
import { cleanImage, storeUpload } from "#server/features/uploads/index.ts";
import type { Club } from "#server/platform/club.ts";
import { keepFailedJob } from "#server/platform/failed-jobs.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { HOUR_MS } from "#shared/rules/club-time.ts";
import { clubAsOf, withoutMail } from "../../sandbox/hold-drawing.ts";
import { asPlayer } from "../as-player.ts";
import { sampleEmail } from "../players.ts";
import { addPeople, PEOPLE, type People } from "./people.ts";
import { sampleCard, sampleSunset } from "./pictures.ts";
import { seedSuspects } from "./suspects.ts";

const BROWSER = "Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Mobile";

const hoursAgo = (club: Club, hours: number): Club => clubAsOf(club, new Date(club.now().getTime() - hours * HOUR_MS));

async function seedFeedback(club: Club, { shopper, neighbour }: People): Promise<void> {
  await sendFeedback(hoursAgo(club, 30), await playerAsSender(club, shopper), {
    subject: "Points missing for a torn ticket",
    message:
      "My $30 scratcher tore across the number, so I could not enter it. I still have both halves. Can you help?",
    ...{ language: "en", browser: BROWSER },
  });
  await sendFeedback(hoursAgo(club, 7), await playerAsSender(club, neighbour), {
    subject: "¿Cuándo vencen mis puntos?",
    message: "Tengo 1,500 puntos y quiero juntar para la gorra. ¿Hasta cuándo puedo usarlos?",
    ...{ language: "es", browser: BROWSER },
  });
  const guest = { playerId: null, firstName: "Avery", lastName: "Visitor", email: sampleEmail("avery") };
  await sendFeedback(hoursAgo(club, 2), guest, {
    subject: "Can winter visitors join?",
    message: "We live in Yuma from November to March. Can we join the club with our address up north?",
    ...{ language: "en", browser: BROWSER },
  });
}

async function seedPictures(club: Club, people: People): Promise<void> {
  for (const key of ["applicant", "neighbour"] as const)
    await submitDocument(club, people[key], sampleCard(PEOPLE[key]));
  const photos = [
    [people.shopper, "From the back porch", sampleSunset(["#53307e", "#ff9a4d"], 220)],
    [people.neighbour, "Atardecer en Tucson", sampleSunset(["#1f4f8f", "#ff7d72"], 450)],
  ] as const;
  for (const [playerId, title, file] of photos) {
    await storeUpload(club.db, {
      ...(await cleanImage(file)),
      playerId,
      title,
      purpose: "sample",
      uploadedAt: club.now(),
    });
  }
}

async function seedShipments(club: Club, playerId: number): Promise<void> {
  const goods = [...(await storedRewards.get(club)).values()].filter(({ benefit }) => benefit.type === "STANDARD");
  await asPlayer(club, playerId, async (signedIn) => {
    const caller = { ...signedIn, locationPassUntil: new Date(club.now().getTime() + HOUR_MS) };
    for (const { id } of goods.toSorted((first, second) => first.cost - second.cost).slice(0, 2)) {
      await redeemReward(club, { caller, rewardId: id, quantity: 1, idempotency: null });
    }
  });
  await confirmRedemptions(club);
}

/** As if the mail server had said that a mailbox was full. Trying it again puts it in the demo's mailbox. */
async function seedFailedJob(club: Club, playerId: number): Promise<void> {
  const { email, firstName } = await playerAsSender(club, playerId);
  const mail = {
    to: { id: playerId, email, firstName, language: "en" },
    letter: accountLetters.en.invitePaid("100"),
  } as const;
  const id = randomUUID();
  await logMail(club, id, mail.to, mail.letter.subject, "failed");
  const message = "SMTP EENVELOPE RCPT TO 552 5.2.2";
  await keepFailedJob(club.db, { id, queue: "mail", sealed: club.seal(JSON.stringify(mail)), message });
}

/** Puts something in each of the support desk's queues. The past drawings leave it their claims. */
export async function seedDesk(loud: Club): Promise<void> {
  const club = withoutMail(loud);
  const people = await addPeople(club);
  await seedFeedback(club, people);
  await seedPictures(club, people);
  await seedShipments(club, people.shopper);
  await seedSuspects(club, people);
  await seedFailedJob(club, people.farmer);
  const reason = "Five $30 tickets were refused during an outage. The player sent photos of them.";
  const request = { playerId: people.shopper, currency: "points", amount: 1500, reason } as const;
  await adjustBalance(club, { ...request, askedBy: sampleEmail("clerk") }, null);
  const payment = { paymentId: "800000001", orderId: null, transactionId: null, refundId: null, currency: "USD" };
  await takeNotice(club, { ...payment, kind: "sale", status: "approved", amountCents: 2000 });
}
