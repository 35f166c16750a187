import { randomUUID } from "node:crypto";
import { createPlayers, hashPassword } from "#server/features/players/index.ts";
import { startSignIns } from "#server/features/sign-ins/index.ts";
import type { Club } from "#server/platform/club.ts";
import { SAMPLE_PASSWORD, SAMPLE_PROFILE, sampleEmail } from "../sample-club/players.ts";

let samplePasswordHash: string | undefined;

export async function makePlayers(
  club: Club,
  { count, points, tokens, verified }: { count: number; points: number; tokens: number; verified: boolean },
): Promise<{ id: number; email: string; password: string; token: string }[]> {
  samplePasswordHash ??= await hashPassword(SAMPLE_PASSWORD);
  const players = Array.from({ length: count }, () => ({
    ...SAMPLE_PROFILE,
    email: sampleEmail(`player-${randomUUID().slice(-12)}`),
    passwordHash: samplePasswordHash,
    firstName: "Sandbox",
    lastName: "Player",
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
