import { closeDrawing, drawWith, readDrawing } from "#server/features/drawings/index.ts";
import type { Club } from "#server/platform/club.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { sandboxBeacon } from "./beacon.ts";

/** The club with its clock stopped at an earlier time, for making its past. */
export function clubAsOf(club: Club, now: Date): Club {
  return { ...club, now: () => now, today: () => clubDay(now, club.settings.timeZone) };
}

/** Closes a drawing of the past as of its closing time, and draws it by this club's clock. */
export async function holdDrawing(club: Club, id: number): Promise<void> {
  const beacon = sandboxBeacon(club);
  await closeDrawing(clubAsOf(club, (await readDrawing(club, id)).closesAt), id, beacon.chain);
  const { commitment } = await readDrawing(club, id);
  if (commitment) await drawWith(club, id, await beacon.signatureOf(commitment.round));
}

/** What was mailed in the sample club's past is not in the demo's mailbox. */
export function withoutMail(club: Club): Club {
  return { ...club, queue: { ...club.queue, add: async () => {} } };
}
