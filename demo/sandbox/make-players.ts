import { randomInt, randomUUID } from "node:crypto";
import { createPlayers, hashPassword } from "#server/features/players/index.ts";
import { startSignIns } from "#server/features/sign-ins/index.ts";
import type { Club } from "#server/platform/club.ts";
import { addDays, type ClubDay } from "#shared/rules/club-time.ts";
import { SAMPLE_PASSWORD, SAMPLE_PROFILE, sampleEmail } from "../sample-club/players.ts";

let samplePasswordHash: string | undefined;

const BIRTHDAYS = 50 * 365;
let birthday = randomInt(BIRTHDAYS);

/** They share a name, and one name with one birth date can be verified only once. None is greeted with a birthday by chance. */
function nextBirthDate(today: ClubDay): ClubDay {
  const birthDate = addDays("1950-01-01", birthday++ % BIRTHDAYS);
  return [today.slice(5), "02-29"].includes(birthDate.slice(5)) ? nextBirthDate(today) : birthDate;
}

export async function makePlayers(
  club: Club,
  { count, points, tokens, verified }: { count: number; points: number; tokens: number; verified: boolean },
): Promise<{ id: number; email: string; password: string; token: string }[]> {
  samplePasswordHash ??= await hashPassword(SAMPLE_PASSWORD);
  const today = club.today();
  const players = Array.from({ length: count }, () => ({
    ...SAMPLE_PROFILE,
    email: sampleEmail(`player-${randomUUID().slice(-12)}`),
    passwordHash: samplePasswordHash,
    firstName: "Sandbox",
    lastName: "Player",
    birthDate: nextBirthDate(today),
    verifiedAt: verified ? club.now() : null,
    points,
    tokens,
  }));
  return club.transaction(async (trx) => {
    const ids = await createPlayers(club, trx, players);
    const signIns = await startSignIns(club, trx, ids, false);
    return players.map(({ email }, place) => ({
      id: ids[place] ?? 0,
      email,
      password: SAMPLE_PASSWORD,
      token: signIns[place] ?? "",
    }));
  });
}
