import { identifySignIn, startSignIns } from "#server/features/sign-ins/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";

/** Does something as a sample player would, in a sign-in that ends with it. */
export async function asPlayer(club: Club, id: number, work: (caller: PlayerCaller) => Promise<void>): Promise<void> {
  const [token = ""] = await startSignIns(club, club.db, [id], false);
  const caller = await identifySignIn(club, token, true);
  if (!caller) return;
  await work(caller);
  await club.db.deleteFrom("signIns").where("id", "=", caller.signInId).execute();
}
