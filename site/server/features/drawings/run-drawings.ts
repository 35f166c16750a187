import type { Beacon } from "#server/gateways/beacon.ts";
import type { Club } from "#server/platform/club.ts";
import type { SweepTask } from "#server/platform/jobs.ts";
import { roundTime } from "#shared/rules/beacon-round.ts";
import { chaseClaims } from "./awards.ts";
import { closeDrawing } from "./close-drawing.ts";
import { drawWith } from "./draw.ts";
import { foldTallies } from "./entries.ts";
import { sendJackpotAlerts } from "./jackpot-alerts.ts";
import { sendNotices } from "./notices.ts";
import { drawingsChanged } from "./open-drawings.ts";
import { scheduleDrawings } from "./schedule.ts";
import type { Drawing } from "./tables.ts";

const beacons = new WeakMap<Club, Beacon>();

/** Call before the first sweep. */
export function takeRoundsFrom(club: Club, beacon: Beacon): void {
  beacons.set(club, beacon);
}

function beaconOf(club: Club): Beacon {
  const beacon = beacons.get(club);
  if (!beacon) throw new Error("This club has been given no beacon.");
  return beacon;
}

/** Those whose time for entries is over, and that have no winners yet. */
export function undrawnDrawings(club: Club, now: Date): Promise<Drawing[]> {
  const undrawn = club.db.selectFrom("drawings").selectAll().where("drawnAt", "is", null);
  return undrawn.where("closesAt", "<=", now).orderBy("closesAt").orderBy("id").execute();
}

async function closeDueDrawings(club: Club): Promise<void> {
  const now = club.now();
  // First, so that no drawing closes before the next is there.
  if (await scheduleDrawings(club, club.db, now)) await drawingsChanged(club);
  for (const { id, commitment } of await undrawnDrawings(club, now)) {
    if (!commitment) await closeDrawing(club, id, beaconOf(club).chain);
  }
}

async function drawDueDrawings(club: Club): Promise<void> {
  for (const { id, commitment } of await undrawnDrawings(club, club.now())) {
    if (!commitment || roundTime(commitment.round) > club.now()) continue;
    const { round } = commitment;
    const signature = await beaconOf(club)
      .signatureOf(round)
      .catch((err: unknown) => club.log.warn({ err, drawingId: id, round }, "a drawing is waiting for the beacon"));
    // Its round is fixed, so waiting changes nothing. The others would meet the same fault.
    if (!signature) return;
    await drawWith(club, id, signature);
  }
}

export const drawingTasks: readonly SweepTask[] = [
  closeDueDrawings,
  drawDueDrawings,
  chaseClaims,
  foldTallies,
  sendNotices,
  sendJackpotAlerts,
];
