import type { Club } from "#server/platform/club.ts";
import { clearLockout } from "#server/platform/lockouts.ts";
import type { PlayerFile } from "#shared/contracts/desk-players.ts";
import { codeLockoutSubject } from "../activities/index.ts";
import { liftSignInLocks, lockoutSubject } from "../sign-ins/index.ts";
import { ticketLockoutSubject } from "../tickets/index.ts";
import { withPlayer } from "./with-player.ts";

/** What too many wrong tries have locked the player out of, and until when. */
export async function locksOn(club: Club, { id, email }: { id: number; email: string }): Promise<PlayerFile["locks"]> {
  const kinds = new Map<string, "tickets" | "codes">([
    [ticketLockoutSubject(id), "tickets"],
    [codeLockoutSubject(id), "codes"],
  ]);
  const locks = await club.db
    .selectFrom("lockouts")
    .select(["subject", "lockedUntil"])
    .where((row) =>
      row.or([
        row("subject", "in", [...kinds.keys()]),
        row("subject", "like", `${lockoutSubject(club, email, null)}%`),
      ]),
    )
    .where("lockedUntil", ">", club.now())
    .orderBy("lockedUntil")
    .$narrowType<{ lockedUntil: Date }>()
    .execute();
  // Each browser has a sign-in lock of its own, and the last to lift is the one shown.
  const latest = new Map(
    locks.map(({ subject, lockedUntil }) => [kinds.get(subject) ?? "signIn", lockedUntil] as const),
  );
  return [...latest].map(([kind, until]) => ({ kind, until: until.toISOString() }));
}

export function unlockPlayer(club: Club, playerId: number): Promise<void> {
  return withPlayer(club, playerId, async (trx, { id, email }) => {
    await liftSignInLocks(club, trx, email);
    await clearLockout(trx, ticketLockoutSubject(id));
    await clearLockout(trx, codeLockoutSubject(id));
  });
}
