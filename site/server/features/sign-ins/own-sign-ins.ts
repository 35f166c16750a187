import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { PersonalData } from "#server/platform/personal-data.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { liftSignInLocks } from "./check-password.ts";

/** Those that have not ended, the given one first and then by last use. */
export async function listSignIns(
  club: Club,
  playerId: number,
  currentId = 0,
): Promise<Answer<"GET /me/sign-ins">["items"]> {
  const now = new Date();
  const { idleSeconds, canRemember } = club.settings.signIn;
  const idleSince = new Date(now.getTime() - idleSeconds * 1000);
  const rows = await club.db
    .selectFrom("signIns")
    .select(["id", "browser", "system", "startedAt", "activeAt"])
    .where("playerId", "=", playerId)
    .where("dueAt", ">", now)
    .where((row) => row.or([canRemember ? row.ref("remembered") : row.lit(false), row("activeAt", ">", idleSince)]))
    .orderBy((row) => row("id", "=", currentId), "desc")
    .orderBy("activeAt", "desc")
    .execute();
  return rows.map(({ startedAt, activeAt, ...signIn }) => ({
    ...signIn,
    startedAt: startedAt.toISOString(),
    activeAt: activeAt.toISOString(),
    isCurrent: signIn.id === currentId,
  }));
}

/** The partner tokens issued from them go too. */
export async function endSignIns(db: Db, playerId: number, exceptId = 0): Promise<void> {
  await db.deleteFrom("signIns").where("playerId", "=", playerId).where("id", "<>", exceptId).execute();
}

export const signInData: PersonalData = {
  download: async (club, playerId) => ({
    signIns: (await listSignIns(club, playerId)).map(({ id, isCurrent, ...signIn }) => signIn),
  }),
  async erase(club, trx, { id, email }) {
    await endSignIns(trx, id);
    await liftSignInLocks(club, trx, email);
  },
};
